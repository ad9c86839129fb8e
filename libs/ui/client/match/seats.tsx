import type { ComponentChildren, JSX } from "preact";
import { Avatar } from "#kit";
import type { BoardProps } from "./board.ts";
import "./match.css";
import { t } from "./messages.ts";

interface SeatsProps {
  readonly of: Pick<BoardProps<unknown, never>, "match" | "players">;
  /** What the game shows of a seat. */
  children(seat: number): ComponentChildren;
}

/** A row for each player, which marks who is to move and who has won. */
export function Seats({ of: { match, players }, children }: SeatsProps): JSX.Element {
  return (
    <ol class="match-seats" aria-label={t.players}>
      {players.map((player, seat) => {
        const [isAwaited, hasWon] = [match.waiting.includes(seat), match.winners.includes(seat)];
        const { team, score } = match.results[seat] ?? {};
        const notes = [
          hasWon ? t.winner : isAwaited ? t.toMove : seat === match.seat && t.you,
          match.seats[seat]?.bot && t.bot,
          team !== undefined && t.team(team + 1),
          score !== undefined && t.score(score),
        ];
        return (
          <li key={seat} data-marked={isAwaited || hasWon}>
            <Avatar player={player} size={36} />
            <span class="match-name">
              <bdi>{player.displayName}</bdi>
              <span class="small muted">{notes.filter(Boolean).join(" · ")}</span>
            </span>
            <span class="match-holding">{children(seat)}</span>
          </li>
        );
      })}
    </ol>
  );
}
