import type { JSX } from "preact";
import { LinkButton, words } from "#kit";
import { ARTIFACTS, Relic } from "./art/emblems.tsx";
import { Hex } from "./art/hex.tsx";
import { STATES, TERRAIN_LOOKS, type TerrainLook } from "./art/looks.ts";
import { Signs } from "./map/signs.tsx";
import { artifactWords, stateNames } from "./names.ts";
import "./rules-page.css";
import { t } from "./rules-text.ts";

export default function RulesPage(): JSX.Element {
  return (
    <>
      <h2>{t.goal}</h2>
      <p>{t.goalText}</p>
      <ul class="territory-states">
        {STATES.map((state, index) => (
          <li key={state}>
            <Hex look={Object.values(TERRAIN_LOOKS)[index] as TerrainLook} state={state} />
            <p>
              <strong>{stateNames[state]}</strong> <span class="small muted">{t.states[state]}</span>
            </p>
          </li>
        ))}
      </ul>
      <Signs />
      <p>{t.islands}</p>
      <Points title={t.quiz} points={t.quizText} />
      <Points title={t.games} points={t.gamesText} />
      <Points title={t.story} points={t.storyText} />
      <ul class="territory-states">
        {ARTIFACTS.map((artifact) => (
          <li key={artifact}>
            <Relic artifact={artifact} />
            <p>
              <strong>{artifactWords[artifact].name}</strong>{" "}
              <span class="small muted">{artifactWords[artifact].ability}</span>
            </p>
          </li>
        ))}
      </ul>
      <Points title={t.team} points={t.teamText} />
      <Points title={t.offline} points={t.offlineText} />
      <Points title={t.coins} points={t.coinsText} />
      <h2>{t.keys}</h2>
      <p>{t.keysText}</p>
      <LinkButton kind="primary" size="large" href="/territory">
        {words.play}
      </LinkButton>
    </>
  );
}

function Points({ title, points }: { title: string; points: string[] }): JSX.Element {
  return (
    <>
      <h2>{title}</h2>
      <ul>
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </>
  );
}
