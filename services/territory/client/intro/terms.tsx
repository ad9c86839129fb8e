import type { GetChallengeResponse, Offer } from "@orrery/protocol/territory/v1/territory";
import type { JSX } from "preact";
import { Coin, formatNumber, Icon } from "#kit";
import { AllowanceNote, useAllowance } from "#wallet";
import { gameOf } from "../kinds.ts";
import { t } from "../messages.ts";

const ROUNDED_TO_S = 5;

/** How long a challenge takes at one difficulty, what passes it and what it pays. */
export function Terms({ challenge, offer }: { challenge: GetChallengeResponse; offer: Offer }): JSX.Element {
  const game = gameOf(challenge.kind);
  const allowance = useAllowance();
  return (
    <>
      <ul class="territory-terms">
        <li>
          <strong>
            <Icon name={game ? "flag" : "check"} />{" "}
            {game ? challenge.level : `${offer.passMark}/${offer.questionCount}`}
          </strong>
          {game ? t.yourLevel : t.toPass}
        </li>
        <li>
          <strong>
            <Icon name="clock" /> {Math.ceil(offer.estimatedMs / 1000 / ROUNDED_TO_S) * ROUNDED_TO_S} s
          </strong>
          {game || offer.durationMs !== offer.questionCount * offer.questionTimeMs
            ? t.roughly
            : t.perQuestion(Math.round(offer.questionTimeMs / 1000))}
        </li>
        <li>
          <strong>
            <Coin /> {formatNumber(Math.min(offer.maxCoins, allowance.left))}
          </strong>
          {t.coinsAtMost}
        </li>
      </ul>
      {allowance.left < offer.maxCoins && <AllowanceNote allowance={allowance} />}
    </>
  );
}
