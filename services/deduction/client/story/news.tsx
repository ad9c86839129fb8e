import type { Entry } from "@orrery/protocol/deduction/v1/journal";
import type { JSX } from "preact";
import { Button, Dialog, Icon } from "#kit";
import { CardFace } from "../art/card-face.tsx";
import { Clock } from "../match/clock.tsx";
import { recall, remember } from "../match/memory.ts";
import { t } from "../match/messages.ts";
import { usePeek } from "../match/role-card.tsx";
import type { Village } from "../match/village.ts";
import { isNight } from "../steps.ts";
import { EntryLine } from "./entry-line.tsx";
import { entryText } from "./entry-text.ts";

/** The public entries of the last dawn or deadly lynch. */
export function lastHeadline(journal: readonly Entry[]): Entry[] {
  const last = journal.findLast(({ fact }) => fact?.$case === "dawn" || fact?.$case === "death");
  return journal.filter(({ secret, step }) => !secret && step === last?.step);
}

/** Opens for everyone at each dawn and each lynch, whether or not it holds a secret for them. */
export function News({ village }: { village: Village }): JSX.Element | null {
  const { view, matchId } = village;
  const unread = view.journal.slice(recall(matchId).read);
  const entries = lastHeadline(unread);
  const [first] = entries;
  if (!first) return null;
  const close = (): void => remember(matchId, { read: view.journal.length });
  return (
    <Dialog key={first.step} title={headlineOf(first)} onClose={close}>
      <Telling village={village} entries={entries} />
      {view.me && <Seal lines={unread.filter(({ secret }) => secret).map((entry) => entryText(entry, village))} />}
      <div class="lyc-onward">
        <Clock view={view} />
        <Button kind="primary" onClick={close}>
          {t.carryOn}
        </Button>
      </div>
    </Dialog>
  );
}

export function headlineOf({ stepKind, day }: Entry): string {
  return isNight(stepKind) ? t.dawn(day) : t.verdict;
}

/** The cards of the dead turn over one by one, above what there is to tell. */
export function Telling({ village, entries }: { village: Village; entries: readonly Entry[] }): JSX.Element {
  const deaths = entries.flatMap(({ fact }) => (fact?.$case === "death" ? [fact.value] : []));
  return (
    <div class="lyc-telling">
      {deaths.length > 0 && (
        <div class="lyc-fallen">
          {deaths.map(({ seat, card }, order) => (
            <figure key={seat} style={{ "--order": order }}>
              <CardFace card={card} />
              <figcaption>{village.name(seat)}</figcaption>
            </figure>
          ))}
        </div>
      )}
      {entries.map((entry, index) => (
        <EntryLine key={index} entry={entry} cast={village} />
      ))}
    </div>
  );
}

function Seal({ lines }: { lines: readonly string[] }): JSX.Element {
  const [isShown, toggle] = usePeek();
  return (
    <button type="button" class="lyc-seal small" aria-expanded={isShown} onClick={toggle}>
      <Icon name={isShown ? "eye" : "lock"} />
      <span>{isShown ? lines.join(" ") || t.noSecret : t.openSeal}</span>
    </button>
  );
}
