import { type Claim, type News, Outcome } from "@orrery/protocol/quayside/v1/game";
import type { JSX } from "preact";
import { useSound } from "#kit";
import { deckSizeOf } from "../src/rules/state.ts";
import { Card, Fish } from "./pieces.tsx";
import type { Props } from "./props.ts";
import "./stage.css";
import { t, type Who } from "./words.ts";

const VERDICTS: Partial<Record<Outcome, "bluff" | "true">> = { [Outcome.CAUGHT]: "bluff", [Outcome.CLEARED]: "true" };

function whoIs({ view, players }: Props, seat: number | undefined): Who {
  return { name: players[seat ?? -1]?.displayName ?? "", isViewer: seat === view.seat };
}

const storyOf = (props: Props, news: News): string => t.story(news, whoIs(props, news.seat), whoIs(props, news.rival));

/** The open claim, or else how the last one ended. */
export function Stage(props: Props): JSX.Element {
  const { claim, news } = props.view;
  const latest = news.at(-1);
  const verdict = latest && VERDICTS[latest.outcome];
  useSound(latest?.number ?? 0, verdict && "hit");
  // A new key starts the animation again.
  const key = `${latest?.number} ${claim?.seat}`;
  return (
    <div class="quayside-stage" role="status">
      {claim ? (
        <OpenClaim key={key} {...props} claim={claim} />
      ) : (
        <div key={key} data-verdict={verdict}>
          <Card animal={latest?.card ?? ""} />
          <p>
            {verdict && <strong>{t.isTrue(verdict === "true")}! </strong>}
            {latest ? storyOf(props, latest) : t.opening}
          </p>
        </div>
      )}
    </div>
  );
}

function OpenClaim(props: Props & { claim: Claim }): JSX.Element {
  const { seat, animal, card, haul } = props.claim;
  const { news, places, piles } = props.view;
  const { caught = 0, cleared = 0 } = places[seat] ?? {};
  const chased = news.at(-1)?.outcome === Outcome.CHASED ? news.at(-1) : undefined;
  const copies = piles.find((pile) => pile.animal === animal)?.copies ?? 0;
  const clues = [t.odds(copies, animal, deckSizeOf(piles)), caught + cleared > 0 && t.record(caught, cleared)];
  return (
    <div data-open>
      <Card animal={card} />
      <p>
        <strong>{(chased ? t.chase : t.claim)(whoIs(props, seat), animal)}</strong>
        <span>
          <Fish count={haul} /> {t.atStake} {chased && t.kept(whoIs(props, chased.seat), chased.fish)}
        </span>
        <small class="muted">{clues.filter(Boolean).join(" · ")}</small>
      </p>
    </div>
  );
}

/** What came before that which the stage shows. */
export function Lately(props: Props): JSX.Element {
  const { claim, news } = props.view;
  return (
    <ol class="quayside-lately small muted" aria-label={t.lately}>
      {(claim ? news : news.slice(0, -1)).toReversed().map((each) => (
        <li key={each.number}>{storyOf(props, each)}</li>
      ))}
    </ol>
  );
}
