import { type CellState, type ChallengeKind, Difficulty, type Twist } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import { Choice } from "#kit";
import { gamePicture } from "../arcade/art.ts";
import { gameWords } from "../arcade/messages.ts";
import { TwistNote } from "../arcade/twist-note.tsx";
import { CellVista } from "../art/hex.tsx";
import { gameOf } from "../kinds.ts";
import type { ChartCell } from "../map/chart.ts";
import { t } from "../messages.ts";
import { difficultyNames } from "../names.ts";
import "./intro.css";

export const DIFFICULTIES = [Difficulty.EASY, Difficulty.NORMAL, Difficulty.HARD];

export function ChallengeBanner(props: { cell: ChartCell; kind: ChallengeKind; state?: CellState }): JSX.Element {
  const game = gameOf(props.kind);
  return game ? <img class="territory-vista" src={gamePicture(game)} alt="" /> : <CellVista {...props} />;
}

/** What is special about a mini-game here. Its briefing says how to play it. */
export function Preparation({ kind, twist }: { kind: ChallengeKind; twist?: Twist }): JSX.Element | null {
  const game = gameOf(kind);
  if (!game) return null;
  return twist ? (
    <TwistNote game={game} twist={twist} />
  ) : (
    <p class="territory-preparation small">{gameWords(game).summary}</p>
  );
}

export function DifficultyChoice(props: { value: Difficulty; onChange(value: Difficulty): void }): JSX.Element {
  const options = DIFFICULTIES.map((value, index) => ({
    value,
    label: (
      <>
        <span class="territory-pips" style={{ "--pips": index + 1 }} />
        {difficultyNames[value]}
      </>
    ),
  }));
  return <Choice label={t.difficulty} hideLabel options={options} {...props} />;
}
