import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import { type GetTeamResponse, PartStatus } from "@orrery/protocol/territory/v1/team";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Avatar, Coins, formatList, Icon, Meter, profile, useSound } from "#kit";
import type { RoomLink } from "#lobby";
import { useAllowance } from "#wallet";
import { t as common } from "../messages.ts";
import { Goal } from "./goal.tsx";
import { HelpButton } from "./help-button.tsx";
import { t } from "./messages.ts";
import { teamCause } from "./team.ts";

const NEWS_MS = 5000;

interface RosterProps {
  readonly matchId: string;
  readonly team: GetTeamResponse;
  readonly names: RoomLink["names"];
}

const nameIn = (names: RoomLink["names"], playerId: string): string => names.get(playerId)?.displayName ?? "…";

/** Everyone's progress and, at the end, their coins. Only the player's own cap is known. */
export function Roster({ matchId, team, names }: RosterProps): JSX.Element {
  const { members, result } = team;
  const withheld = useAllowance().withheldOf([teamCause(matchId)]);
  return (
    <ul class="territory-roster" aria-label={t.team}>
      {members.map((member) => {
        const { playerId, status, percent, score, coins, helperIds } = member;
        const name = nameIn(names, playerId);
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
              {helperIds.length > 0 && (
                <p class="muted">{t.helpedBy(formatList(helperIds.map((id) => nameIn(names, id))))}</p>
              )}
            </div>
            <HelpButton matchId={matchId} team={team} friend={member} name={name} />
            {result && <Coins amount={playerId === profile.value?.playerId ? coins - withheld : coins} />}
          </li>
        );
      })}
    </ul>
  );
}

/** The team's goal and the friends to help, during play. Its height never changes, or the answers below would move. */
export function Strip({ matchId, team, names }: RosterProps): JSX.Element | null {
  const me = team.members.find(({ playerId }) => playerId === profile.value?.playerId);
  const helperId = me?.helperIds.at(-1);
  const [thankedId, setThankedId] = useState(helperId);
  useSound(helperId ?? "", "chime");
  useEffect(() => {
    const timer = setTimeout(() => setThankedId(helperId), NEWS_MS);
    return () => clearTimeout(timer);
  }, [helperId]);
  if (team.members.length < 2) return null;
  const thanks = team.kind === ChallengeKind.QUIZ ? t.gotTime : t.gotLife;
  return (
    <div class="territory-strip">
      <Goal team={team} news={helperId && helperId !== thankedId ? thanks(nameIn(names, helperId)) : undefined} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ul aria-label={t.team} data-scrolls tabIndex={0}>
        {team.members
          .filter((member) => member !== me)
          .map((member) => {
            const { playerId, status, percent } = member;
            const name = nameIn(names, playerId);
            return (
              <li key={playerId}>
                <div>
                  <bdi>{name}</bdi>
                  <Meter label={`${name}: ${t.statuses[status]}`} value={percent} max={100} />
                </div>
                {status === PartStatus.PASSED && <Icon name="check" />}
                <HelpButton matchId={matchId} team={team} friend={member} name={name} />
              </li>
            );
          })}
      </ul>
    </div>
  );
}
