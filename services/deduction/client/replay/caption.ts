import type { ReplayFrame } from "@orrery/protocol/deduction/v1/deduction";
import type { Deed } from "@orrery/protocol/deduction/v1/play";
import { formatList } from "#kit";
import type { Village } from "../match/village.ts";
import { doersOf } from "../story/deeds.tsx";
import { entryText } from "../story/entry-text.ts";
import { signerOf, statementText } from "../talk/statement-text.ts";
import { periodName, stepName } from "../words/terms.ts";
import { deedsOf, journalOf, phrasesOf } from "./frame.ts";
import { t } from "./messages.ts";

const identityOf = ({ seat, action }: Deed): string => JSON.stringify([seat, action]);

/** What is new in a frame, the weightiest first. */
export function captionOf(frame: ReplayFrame, previous: ReplayFrame | undefined, village: Village): string {
  const { view, step } = village;
  const opening = `${periodName(step.kind, step.day)} · ${stepName(step)}.`;
  const before = previous?.view;
  if (!before) return `${t.dealt} ${opening}`;

  const entries = journalOf(frame).slice(journalOf(previous).length);
  const told = entries.flatMap(({ entry }) => (entry ? entryText(entry, village) : []));
  if (view.account) return told.toReversed().join(" ");
  if (before.step?.number !== step.number) return [...told, opening].join(" ");

  const known = new Set(deedsOf(previous).map(identityOf));
  const deeds = deedsOf(frame).filter((deed) => !known.has(identityOf(deed)));
  const heardAtMs = phrasesOf(previous).at(-1)?.line.atMs ?? 0;
  const said = phrasesOf(frame).flatMap(({ line }) =>
    line.atMs > heardAtMs && line.statement
      ? t.says(signerOf(line, village), statementText(line.statement, village))
      : [],
  );
  const ready = view.ready.filter((seat) => !before.ready.includes(seat));
  if (view.me && view.prompt?.ready && !before.prompt?.ready && !ready.includes(view.me.seat)) ready.push(view.me.seat);
  const isPaused = view.pausedWithMs !== undefined;
  const news = [
    ...told,
    ...doersOf(deeds, village).map(([text, doers]) => `${doers} · ${text}.`),
    ...said,
    ready.length > 0 && t.ready(formatList(ready.map((seat) => village.author({ seat })))),
    isPaused !== (before.pausedWithMs !== undefined) && (isPaused ? t.paused : t.resumed),
  ];
  return news.filter(Boolean).join(" ") || opening;
}
