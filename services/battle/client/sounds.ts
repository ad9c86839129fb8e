import { type LogEntry, Outcome, Phase } from "@orrery/protocol/battle/v1/log";
import type { RunView } from "@orrery/protocol/battle/v1/run";
import { type Cue, type Sound, useSound } from "#kit";

const SHATTER: Sound = { wave: "sawtooth", hz: [420, 160, 60], seconds: 0.22 };
const MEND: Sound = { wave: "sine", hz: [440, 660, 880], seconds: 0.25 };
/** Of entries that are shown together, as with reduced motion, only the weightiest is heard. */
const BY_WEIGHT: readonly Cue[] = ["victory", "defeat", SHATTER, "hit", MEND, "right", "turn", "tap"];

function cueOf({ what }: LogEntry): Cue {
  switch (what?.$case) {
    case "combatEnded":
      return what.value.outcome === Outcome.VICTORY ? "victory" : "defeat";
    case "unitLeft":
      return SHATTER;
    case "damaged":
      return what.value.amount > 0 ? "hit" : "tap";
    case "healed":
      return MEND;
    case "relicGained":
    case "deckChanged":
      return "right";
    case "phaseBegan":
      return what.value.phase === Phase.START ? "turn" : undefined;
    case "cardMoved":
      return what.value.played ? "tap" : undefined;
    default:
      return undefined;
  }
}

/** Give it the view that is on the screen, so that each blow is heard as it lands. */
export function useRunSounds({ log }: RunView, isSilent: boolean): void {
  useSound(log.at(-1)?.sequence ?? -1, (heard) => {
    if (isSilent) return undefined;
    const cues = log.filter(({ sequence }) => sequence > heard).map(cueOf);
    return BY_WEIGHT.find((cue) => cues.includes(cue));
  });
}
