import type { ComponentChildren, JSX } from "preact";
import { LinkButton, words } from "#kit";
import { ARTIFACTS, Relic } from "./art/emblems.tsx";
import { Hex } from "./art/hex.tsx";
import { STATES, TERRAIN_LOOKS, type TerrainLook } from "./art/looks.ts";
import { CAST } from "./guardians/cast.ts";
import { Speech } from "./guardians/speech.tsx";
import { Signs } from "./map/signs.tsx";
import { artifactWords, stateNames } from "./names.ts";
import "./rules-page.css";
import { t } from "./rules-text.ts";

export default function RulesPage(): JSX.Element {
  return (
    <>
      <h2>{t.goal}</h2>
      <div class="territory-primer">
        {CAST.map((who) => (
          <Speech key={who} who={who}>
            {t.primer[who]}
          </Speech>
        ))}
      </div>
      <LinkButton kind="primary" size="large" href="/territory">
        {words.play}
      </LinkButton>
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
      <Topic title={t.signs} points={[t.goalText, t.islands]}>
        <Signs />
      </Topic>
      <Topic title={t.quiz} points={t.quizText} />
      <Topic title={t.games} points={t.gamesText} />
      <Topic title={t.story} points={t.storyText}>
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
      </Topic>
      <Topic title={t.team} points={t.teamText} />
      <Topic title={t.offline} points={t.offlineText} />
      <Topic title={t.coins} points={t.coinsText} />
      <Topic title={t.keys} points={[t.keysText]} />
    </>
  );
}

/** Folded, since nobody needs it in order to begin. */
function Topic({
  title,
  points,
  children,
}: {
  title: string;
  points: string[];
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <details class="territory-topic">
      <summary>{title}</summary>
      <ul>
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
      {children}
    </details>
  );
}
