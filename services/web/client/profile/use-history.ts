import { useEffect, useMemo, useState } from "preact/hooks";
import { connection, explain, type HistoryPage, keep, kept, language, toast } from "#kit";
import { holdsBack, merge } from "./merge.ts";
import { type Line, type Source, sourcesOf } from "./sources.ts";

type Part = HistoryPage<Line> & { readonly isFresh: boolean };

export interface History {
  readonly lines: readonly Line[];
  /** The titles of the services that have not answered. What the device kept of theirs is among the lines. */
  readonly missing: readonly string[];
  readonly isFetchingOlder: boolean;
  /** Undefined at the end. */
  readonly showOlder: (() => void) | undefined;
}

/** Shows each service's part as it comes, so that one that is down hides nothing of the others'. */
export function useHistory(game: string): History {
  const sources = useMemo(() => sourcesOf(game), [game, language.value]);
  const [parts, setParts] = useState<ReadonlyMap<Source, Part>>(new Map());
  const [isFetchingOlder, setFetchingOlder] = useState(false);
  const put = (source: Source, part: Part): void =>
    setParts((known) => (known.has(source) && !part.isFresh ? known : new Map(known).set(source, part)));

  useEffect(() => {
    for (const source of sources.filter((each) => !parts.get(each)?.isFresh)) {
      const key = `history ${language.value} ${source.id}`;
      void kept<HistoryPage<Line>>(key).then((page) => page && put(source, { ...page, isFresh: false }));
      source.load("").then(
        (page) => {
          put(source, { ...page, isFresh: true });
          void keep(key, page);
        },
        // It stays among the missing, and is asked again on the next connection.
        () => {},
      );
    }
  }, [sources, connection.value === "online"]);

  // A kept part cannot give its next page, so it must not hold the others back.
  const shown = sources.flatMap((source) => {
    const part = parts.get(source);
    return part ? [{ ...part, source, nextPageToken: part.isFresh ? part.nextPageToken : "" }] : [];
  });
  const next = shown.find((part) => holdsBack(part, shown));

  async function showOlder({ source, lines, nextPageToken }: (typeof shown)[number]): Promise<void> {
    setFetchingOlder(true);
    try {
      const page = await source.load(nextPageToken);
      put(source, { ...page, lines: [...lines, ...page.lines], isFresh: true });
    } catch (error) {
      toast(explain(error), "bad");
    }
    setFetchingOlder(false);
  }

  return {
    lines: merge(shown),
    missing: sources.filter((source) => !parts.get(source)?.isFresh).map(({ title }) => title),
    isFetchingOlder,
    showOlder: next && (() => showOlder(next)),
  };
}
