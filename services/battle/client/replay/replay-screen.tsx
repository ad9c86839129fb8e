import { BattleServiceDefinition, ReplayFrame } from "@orrery/protocol/battle/v1/battle";
import type { JSX } from "preact";
import { type ScreenProps, toast } from "#kit";
import { type Moment, Replay } from "#replay";
import { logLine } from "../fight/log-lines.ts";
import { lastMoveOf, type Mover } from "../run/moves.ts";
import { Run } from "../run/run.tsx";
import { Watching } from "../run/watching.ts";
import { text } from "../titles.ts";
import { useGlossary } from "../wording.ts";
import { Caption } from "./caption.tsx";
import { t } from "./messages.ts";
import "./replay.css";

const READING_MS = 1300;
const MS_PER_LINE = 300;
const MAX_PAUSE_MS = 9000;

const ONLOOKER: Mover = {
  pending: undefined,
  isPending: () => false,
  async make() {
    toast(t.onlyWatching);
    return false;
  },
};

/** Long enough for a fight's blows to be acted out. */
function pauseMs({ view: { run } }: Moment<ReplayFrame>): number {
  const lines = run ? lastMoveOf(run).filter((entry) => logLine(entry, run)).length : 0;
  return Math.min(MAX_PAUSE_MS, READING_MS + lines * MS_PER_LINE);
}

export default function ReplayScreen({ params: { id } }: ScreenProps<"id">): JSX.Element {
  useGlossary();
  return (
    <Replay
      service={BattleServiceDefinition}
      frame={ReplayFrame}
      id={id}
      game="battle"
      title={text.title}
      pauseMs={pauseMs}
      caption={(moment) => <Caption {...moment} />}
    >
      {({ view, speed }) => (
        <Watching.Provider value={view}>
          {view.run && <Run latest={view.run} mover={ONLOOKER} speed={speed} />}
        </Watching.Provider>
      )}
    </Replay>
  );
}
