import type { GetHomeResponse, Unlock } from "@orrery/protocol/battle/v1/battle";
import type { JSX } from "preact";
import { defineMessages, formatNumber, Icon, Meter } from "#kit";
import { CardGrid } from "../cards/card-grid.tsx";
import { RelicList } from "../cards/option.tsx";
import "./unlocks.css";

const t = defineMessages({
  en: {
    renown: "Renown",
    next: "Next unlock",
    missing: (points: string) => `${points} more renown. Every run adds its score, won or lost.`,
    complete: (renown: string) => `Renown ${renown}: you have unlocked everything.`,
    newCards: "Unlocked: these cards can now be offered",
    newRelic: "Unlocked: a relic to start with",
  },
  fr: {
    renown: "Renommée",
    next: "Prochain déblocage",
    missing: (points) => `Encore ${points} de renommée. Chaque expédition ajoute son score, gagnée ou perdue.`,
    complete: (renown) => `Renommée ${renown} : vous avez tout débloqué.`,
    newCards: "Débloqué : ces cartes peuvent être proposées",
    newRelic: "Débloqué : une relique de départ",
  },
});

function Prizes({ unlock: { cards, relic } }: { unlock: Unlock }): JSX.Element {
  return (
    <>
      {cards.length > 0 && <CardGrid cards={cards} />}
      {relic && <RelicList relics={[relic]} />}
    </>
  );
}

export function LatestUnlocks({ home }: { home: GetHomeResponse }): JSX.Element {
  return (
    <>
      {home.latestUnlocks.map((unlock) => (
        <section key={unlock.renown} class="panel stack battle-unlock" data-new>
          <h3 class="good">{unlock.relic ? t.newRelic : t.newCards}</h3>
          <Prizes unlock={unlock} />
        </section>
      ))}
    </>
  );
}

export function NextUnlock({ home: { renown, nextUnlock: next } }: { home: GetHomeResponse }): JSX.Element {
  if (!next) return <p class="small good">{t.complete(formatNumber(renown))}</p>;
  return (
    <section class="panel stack battle-unlock">
      <div class="row spread">
        <h3>
          <Icon name="lock" /> {t.next}
        </h3>
        <b>
          {formatNumber(renown)} / {formatNumber(next.renown)}
        </b>
      </div>
      <Meter label={t.renown} value={renown - next.previousRenown} max={next.renown - next.previousRenown} />
      <p class="small muted">{t.missing(formatNumber(next.renown - renown))}</p>
      <Prizes unlock={next} />
    </section>
  );
}
