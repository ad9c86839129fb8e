import { Position } from "@orrery/protocol/battle/v1/cards";
import type { Unit } from "@orrery/protocol/battle/v1/combat";
import type { ComponentChildren, JSX } from "preact";
import { AttributeMark, StarMark } from "../art/marks.tsx";
import type { Board } from "./board.ts";
import "./edge-tags.css";
import { type Edges, isAnswered, starsThatBeat } from "./edges.ts";
import { t } from "./messages.ts";

/** The one mark that a unit is hit on: its star in attack position, its attribute in defence. */
export function HitMark({ unit, named = false }: { unit: Unit; named?: boolean }): JSX.Element {
  return unit.position === Position.DEFENCE ? (
    <AttributeMark attribute={unit.attribute} named={named} />
  ) : (
    <StarMark star={unit.star} named={named} />
  );
}

interface TagProps {
  readonly tone: "good" | "bad" | "plain";
  readonly word: string;
  readonly children: ComponentChildren;
}

function Tag({ tone, word, children }: TagProps): JSX.Element {
  return (
    <span class="battle-edge" data-tone={tone}>
      <span class="battle-edge-word">{word}</span>
      {children}
    </span>
  );
}

function marksOf(enemies: readonly Unit[]): JSX.Element[] {
  const byMark = new Map(
    enemies.map((unit) => [unit.position === Position.DEFENCE ? unit.attribute : unit.star, unit]),
  );
  return [...byMark].map(([mark, unit]) => <HitMark key={mark} unit={unit} />);
}

/** On the player's pieces. Each enemy is named by the mark that it wears. */
export function EdgeTags({ edges: { beats, fears } }: { edges: Edges }): JSX.Element {
  return (
    <>
      {beats.length > 0 && (
        <Tag tone="good" word={t.beats}>
          {marksOf(beats)}
        </Tag>
      )}
      {fears.length > 0 && (
        <Tag tone="bad" word={t.fears}>
          {marksOf(fears)}
        </Tag>
      )}
    </>
  );
}

/** On an enemy. It lights up while the player holds that star. */
export function WeaknessTag({ board: { run, combat }, enemy }: { board: Board; enemy: Unit }): JSX.Element {
  return (
    <Tag tone={isAnswered(enemy, run, combat) ? "good" : "plain"} word={t.fears}>
      {starsThatBeat(enemy).map((star) => (
        <StarMark key={star} star={star} />
      ))}
    </Tag>
  );
}
