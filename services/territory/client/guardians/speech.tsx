import type { ComponentChildren, JSX } from "preact";
import { language } from "#kit";
import { type Guardian, NAMES } from "./cast.ts";
import { type Mood, OUTLINE } from "./features.tsx";
import "./guardians.css";
import { BrassSentinel, Captain, MothQueen, StarGleaner } from "./portraits.tsx";

const PORTRAITS = { captain: Captain, queen: MothQueen, sentinel: BrassSentinel, gleaner: StarGleaner };

interface FaceProps {
  readonly who: Guardian;
  readonly mood?: Mood;
}

/** `--face` sets its width. */
export function Face({ who, mood = "calm" }: FaceProps): JSX.Element {
  const Portrait = PORTRAITS[who];
  return (
    <svg class="territory-face" data-who={who} data-mood={mood} viewBox="0 0 100 100" aria-hidden="true">
      <g stroke={OUTLINE} stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round">
        <Portrait mood={mood} />
      </g>
    </svg>
  );
}

/** A guardian and what they say. `isBrief` leaves the name to screen readers, where room is short. */
export function Speech(props: FaceProps & { isBrief?: boolean; children: ComponentChildren }): JSX.Element {
  const { who, mood, isBrief, children } = props;
  return (
    <div class="territory-speech" data-brief={isBrief}>
      <Face who={who} mood={mood} />
      <p>
        <strong class={isBrief ? "visually-hidden" : undefined}>{NAMES[who][language.value]} </strong>
        <span dir="auto">{children}</span>
      </p>
    </div>
  );
}
