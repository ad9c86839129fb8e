import { type GetTeamResponse, PartStatus } from "@orrery/protocol/territory/v1/team";
import type { JSX } from "preact";
import { Avatar, Coins, formatNumber, Icon, Meter, profile } from "#kit";
import type { RoomLink } from "#lobby";
import { useAllowance } from "#wallet";
import { t as common } from "../messages.ts";
import { t } from "./messages.ts";
import { teamCause } from "./team.ts";

interface RosterProps {
  readonly team: GetTeamResponse;
  readonly names: RoomLink["names"];
}

/** Everyone's progress and, at the end, their coins. Only the player's own cap is known. */
export function Roster({ matchId, team: { members, result }, names }: RosterProps & { matchId: string }): JSX.Element {
  const withheld = useAllowance().withheldOf([teamCause(matchId)]);
  return (
    <ul class="territory-roster" aria-label={t.team}>
      {members.map(({ playerId, status, percent, score, coins }) => {
        const name = names.get(playerId)?.displayName ?? "…";
        return (
          <li key={playerId}>
            <Avatar player={names.get(playerId)} size={36} />
            <div>
              <bdi>{name}</bdi>
              {status === PartStatus.PLAYING && <Meter label={name} value={percent} max={100} />}
              <p class={status === PartStatus.PASSED ? "good" : "muted"}>
                {t.statuses[status]}
                {score > 0 && ` · ${common.points(score)}`}
                {result?.passed && result.bestPlayerId === playerId && ` · ${t.best}`}
              </p>
            </div>
            {result && <Coins amount={playerId === profile.value?.playerId ? coins - withheld : coins} />}
          </li>
        );
      })}
    </ul>
  );
}

/** The same in one line, to keep an eye on during play. */
export function Strip({ team: { members }, names }: RosterProps): JSX.Element {
  return (
    <ul class="territory-strip" aria-label={t.team}>
      {members.map(({ playerId, status, percent, score }) => {
        const name = names.get(playerId)?.displayName ?? "…";
        const isOver = status !== PartStatus.PLAYING && status !== PartStatus.WAITING;
        return (
          <li key={playerId}>
            <bdi>{name}</bdi>
            {isOver && <Icon name={status === PartStatus.PASSED ? "check" : "close"} />}
            <span>{formatNumber(score)}</span>
            <Meter label={`${name}: ${t.statuses[status]}`} value={percent} max={100} />
          </li>
        );
      })}
    </ul>
  );
}
