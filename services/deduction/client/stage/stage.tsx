import type { Card, Tally } from "@orrery/protocol/deduction/v1/journal";
import type { JSX } from "preact";
import { CardFace } from "../art/card-face.tsx";
import { Portrait } from "../art/portrait.tsx";
import type { Village } from "../match/village.ts";
import { t } from "./messages.ts";
import type { Scene } from "./scenes.ts";
import "./stage.css";

/** More would not fit a phone. The journal has them all. */
const MAX_IN_COUNT = 4;

interface Props {
  readonly village: Village;
  readonly scene: Scene;
}

export function titleOf({ kind, day }: Scene): string {
  return kind === "dawn" ? t.dawn(day) : t[kind];
}

/** Each face comes forward, meets its fate, and then its card turns over. At rest it shows the outcome. */
export function Stage({ village, scene: { kind, entries } }: Props): JSX.Element {
  const [tally] = entries.flatMap(({ fact }) => (fact?.$case === "tally" ? [fact.value] : []));
  const figures = entries.flatMap(({ fact }): { seat: number; card?: Card | undefined }[] => {
    if (fact?.$case === "shown")
      return fact.value.seats.map((seat) => ({ seat, card: village.view.seats[seat]?.card }));
    return fact?.$case === "death" ? [fact.value] : [];
  });
  return (
    <div class="lyc-stage" data-scene={kind} data-figures={Math.min(figures.length, 3)}>
      <span class="lyc-stage-sun" />
      {tally && <Count village={village} tally={tally} />}
      <div class="lyc-figures">
        {figures.length === 0 && <p class="lyc-stage-word">{tally ? t.spared : t.nobodyDied}</p>}
        {figures.map(({ seat, card }, order) => (
          <figure key={seat} style={{ "--order": order }}>
            <figcaption>
              <Portrait face={village.face(seat)} />
              {tally?.chosen.includes(seat) && <span class="lyc-stamp">{t.condemned}</span>}
              <b>{village.name(seat)}</b>
            </figcaption>
            <span class="lyc-turn-over">
              <span aria-hidden="true">
                <CardFace />
              </span>
              <CardFace card={card} />
            </span>
          </figure>
        ))}
      </div>
    </div>
  );
}

function Count({ village, tally: { totals } }: { village: Village; tally: Tally }): JSX.Element {
  return (
    <ul class="lyc-count" aria-hidden="true">
      {totals.slice(0, MAX_IN_COUNT).map(({ seat, ballots }) => (
        <li key={seat}>
          <Portrait face={village.face(seat)} />
          <span class="lyc-stones">
            {Array.from({ length: ballots }, (_, stone) => (
              <i key={stone} style={{ "--cast": stone / (totals[0]?.ballots ?? 1) }} />
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}
