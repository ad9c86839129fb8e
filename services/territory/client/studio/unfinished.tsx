import type { ComponentProps, JSX } from "preact";
import { Field, storedUntilSignOut } from "#kit";

/** By subject: what has been typed and not yet saved. Whatever closes its box, it is there when the box opens again. */
const typing = storedUntilSignOut<Readonly<Record<string, unknown>>>("studio.typing", {});

// A device may still hold a new question where release 0.1.0 kept it.
const lone = storedUntilSignOut<{ worldId: string; sheet: unknown } | undefined>("studio.question", undefined);
if (lone.value) unfinished(`${lone.value.worldId} question`).set(lone.value.sheet);
lone.value = undefined;

export interface Unfinished<Value> {
  /** Reading it in a component follows it. */
  get(): Value | undefined;
  set(value: Value | undefined): void;
}

export function unfinished<Value>(subject: string): Unfinished<Value> {
  return {
    get: () => typing.value[subject] as Value | undefined,
    set(value) {
      typing.value = { ...typing.peek(), [subject]: value };
    },
  };
}

export function KeptField({
  kept,
  ...props
}: ComponentProps<typeof Field> & { kept: Unfinished<string> }): JSX.Element {
  return (
    <Field
      {...props}
      defaultValue={kept.get() ?? props.defaultValue ?? ""}
      onInput={({ currentTarget }) => kept.set(currentTarget.value)}
    />
  );
}
