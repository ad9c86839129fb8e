import type { JSX } from "preact";
import { Avatar } from "#kit";
import { Card, Fish } from "./pieces.tsx";
import type { Props } from "./props.ts";
import "./rivals.css";
import { t } from "./words.ts";

/** Everybody in one row, which leaves the rest of a small phone to the play. */
export function Rivals({ view, match, players }: Props): JSX.Element {
  return (
    <ol class="quayside-rivals" aria-label={t.players} data-over={match.over}>
      {view.places.map(({ team, fish, hand, answer, bluffs }, seat) => {
        const [player, isAwaited] = [players[seat], match.waiting.includes(seat)];
        return (
          <li key={seat} data-marked={isAwaited || match.winners.includes(seat)} data-team={view.teams ? team : ""}>
            {player && <Avatar player={player} size={24} />}
            <bdi>{seat === view.seat ? t.you : player?.displayName}</bdi>
            {view.teams && <small>{answer ? t.answer(answer.action) : t.team(team)}</small>}
            {match.over && <small>{t.bluffs(bluffs)}</small>}
            <Fish count={fish} />
            {!match.over && (
              <span class="quayside-held">
                {hand.map((card, at) => (
                  <Card key={at} animal={card} />
                ))}
              </span>
            )}
            {isAwaited && <span class="visually-hidden">{t.toMove}</span>}
          </li>
        );
      })}
    </ol>
  );
}
