import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Field, Form, replaceAddress } from "#kit";
import { t } from "./messages.ts";

/** State kept in the address, so that going back, reloading and sharing the link all keep it. */
export function useParameter(name: string): [string, (value: string) => void] {
  const [value, setValue] = useState(() => new URLSearchParams(location.search).get(name) ?? "");
  function change(next: string): void {
    const url = new URL(location.href);
    if (next) url.searchParams.set(name, next);
    else url.searchParams.delete(name);
    replaceAddress(url.href);
    setValue(next);
  }
  return [value, change];
}

export function Search(props: { label: string; text: string; onSearch(text: string): void }): JSX.Element {
  return (
    <Form onSubmit={(text) => props.onSearch(text("text").trim())}>
      <Field label={props.label} name="text" defaultValue={props.text} autocomplete="off" autocapitalize="none">
        <Button type="submit" kind="primary">
          {t.search}
        </Button>
      </Field>
    </Form>
  );
}
