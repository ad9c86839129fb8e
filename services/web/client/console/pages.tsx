import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#kit";
import { t } from "./messages.ts";

interface PagesProps<Page> {
  readonly first: Page;
  readonly pending: boolean;
  fetch(pageToken: string): Promise<Page | undefined>;
  children(pages: readonly Page[]): ComponentChildren;
}

/** A list that grows by older pages. They are dropped when the first page changes, since they no longer follow it. */
export function Pages<Page extends { nextPageToken: string }>(props: PagesProps<Page>): JSX.Element {
  const [fetched, setFetched] = useState<readonly Page[]>([]);
  const pages = fetched[0] === props.first ? fetched : [props.first];
  const pageToken = pages.at(-1)?.nextPageToken;

  async function showOlder(token: string): Promise<void> {
    const page = await props.fetch(token);
    if (page) setFetched([...pages, page]);
  }

  return (
    <>
      {props.children(pages)}
      {pageToken && (
        <Button pending={props.pending} onClick={() => showOlder(pageToken)}>
          {t.older}
        </Button>
      )}
    </>
  );
}
