import type { JSX } from "preact";
import { Icon, LinkButton, Meter, Screen } from "#kit";
import { CHAPTERS, PUZZLE_IDS, type PuzzleId } from "../../src/shared/puzzles/index.ts";
import { places } from "../text/places.ts";
import { stories, t } from "./messages.ts";
import { isSolved, nextUnsolved, numberOf, pathOf } from "./progress.ts";
import "./puzzles.css";

export default function ListScreen(): JSX.Element {
  const [count, next] = [PUZZLE_IDS.filter(isSolved).length, nextUnsolved()];
  return (
    <Screen title={places.puzzles} back="/runes">
      <div class="panel stack">
        <div class="row spread">
          <strong>{next ? t.progress(count, PUZZLE_IDS.length) : t.allSolved}</strong>
          {next && (
            <LinkButton kind="primary" href={pathOf(next)}>
              {count === 0 ? t.begin : t.carryOn}
            </LinkButton>
          )}
        </div>
        <Meter label={places.puzzles} value={count} max={PUZZLE_IDS.length} />
        <p class="small muted">{t.rules}</p>
      </div>
      {Object.entries(CHAPTERS).map(([chapter, puzzles]) => (
        <section key={chapter} class="runes-chapter">
          <h2>{t.chapters[chapter as keyof typeof CHAPTERS]}</h2>
          {(Object.keys(puzzles) as PuzzleId[]).map((id) => (
            <a key={id} href={pathOf(id)} data-solved={isSolved(id)} data-next={id === next}>
              <b>{numberOf(id)}</b> {stories[id][0]}
              {isSolved(id) && (
                <span role="img" aria-label={t.solved}>
                  <Icon name="check" />
                </span>
              )}
            </a>
          ))}
        </section>
      ))}
    </Screen>
  );
}
