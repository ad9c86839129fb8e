import { Twist } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import { Icon } from "#kit";
import type { Game } from "../../src/shared/index.ts";
import { CLIMATES } from "./views/climates.ts";
import "./twist-note.css";
import { twistWords } from "./twist-words.ts";

const EMBLEMS: Readonly<Record<Twist, string>> = {
  [Twist.UNSPECIFIED]: "",
  [Twist.TIDE]: "M2 9q2.5-4 5 0t5 0 5 0 5 0M2 16q2.5-4 5 0t5 0 5 0 5 0",
  [Twist.FOREST]: "M12 2l5 7h-3l5 8H5l5-8H7zm0 15v5",
  [Twist.CLOCKWORK]:
    "M12 6a6 6 0 100 12 6 6 0 000-12zm0-4v4m0 12v4M2 12h4m12 0h4M5 5l3 3m8 8l3 3M19 5l-3 3m-8 8l-3 3m7-7h.1",
  [Twist.ICE]: "M12 2v20M3.3 7l17.4 10M3.3 17L20.7 7M9 3l3 3 3-3M9 21l3-3 3 3",
  [Twist.SAND]: "M2 9h11a3 3 0 10-3-3M2 13h17a3 3 0 11-3 3M4 17h7",
  [Twist.ECHO]: "M5 10q2 2 0 4m5-7q4 5 0 10m5-13q7 8 0 16",
};

/** What is different about a mini-game in this region. */
export function TwistNote({ game, twist }: { game: Game; twist: Twist }): JSX.Element {
  const words = twistWords[twist];
  return (
    <p class="territory-twist" style={{ "--twist": CLIMATES[twist].accent }}>
      <Icon path={EMBLEMS[twist]} />
      <span>
        <b>{words.name}</b> {words[game]}
      </span>
    </p>
  );
}
