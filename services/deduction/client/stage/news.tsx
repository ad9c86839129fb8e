import type { Entry } from "@orrery/protocol/deduction/v1/journal";
import { Family } from "@orrery/protocol/deduction/v1/table";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog } from "#kit";
import { Clock } from "../match/clock.tsx";
import { recall, remember } from "../match/memory.ts";
import type { Village } from "../match/village.ts";
import { EntryLine } from "../story/entry-line.tsx";
import { Letter } from "./letter.tsx";
import { t } from "./messages.ts";
import "./news.css";
import { lastScene } from "./scenes.ts";
import { Stage, titleOf } from "./stage.tsx";

/** Secrets come at dawn, and when the Sect falls with its leader. Everyone sees both, so everyone gets a letter. */
function bringsLetters({ fact }: Entry): boolean {
  return fact?.$case === "dawn" || (fact?.$case === "death" && fact.value.card?.family === Family.MENEUR);
}

/** Opens for everyone at each dawn and each verdict. */
export function News({ village }: { village: Village }): JSX.Element | null {
  const { view, matchId } = village;
  const { read } = recall(matchId);
  const [openedAfter, setOpenedAfter] = useState<Entry["step"] | undefined>(undefined);
  const unread = view.journal.slice(read);
  const scene = lastScene(unread, "dawn", "verdict");
  const step = scene?.entries[0]?.step;
  if (!scene) return null;
  const close = (): void => remember(matchId, { read: view.journal.length });
  if (openedAfter === step)
    return <Letter village={village} secrets={unread.filter(({ secret }) => secret)} onClose={close} />;

  const lastDeath = view.journal.findLastIndex(
    ({ fact }) => fact?.$case === "death" && fact.value.seat === view.me?.seat,
  );
  const wasInPlay = view.prompt !== undefined || lastDeath >= read;
  const hasLetter = view.me !== undefined && wasInPlay && unread.some(bringsLetters);
  const goOn = hasLetter ? () => setOpenedAfter(step) : close;
  return (
    <Dialog key={step} title={titleOf(scene)} banner={<Stage village={village} scene={scene} />} onClose={goOn}>
      <div class="lyc-telling small" data-scene={scene.kind}>
        {scene.entries.map((entry, index) => (
          <EntryLine key={index} entry={entry} cast={village} />
        ))}
      </div>
      <div class="lyc-onward">
        <Clock view={view} />
        <Button kind="primary" icon={hasLetter ? "lock" : undefined} onClick={goOn}>
          {hasLetter ? t.openLetter : t.carryOn}
        </Button>
      </div>
    </Dialog>
  );
}
