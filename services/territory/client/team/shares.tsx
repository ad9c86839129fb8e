import { type GetTeamResponse, PartStatus, type TeamMember } from "@orrery/protocol/territory/v1/team";
import type { JSX } from "preact";
import { formatNumber } from "#kit";
import { Winnings } from "../play/winnings.tsx";
import { t } from "./messages.ts";
import { teamCause } from "./team.ts";

interface SharesProps {
  readonly matchId: string;
  readonly team: GetTeamResponse;
  readonly me: TeamMember;
}

/** From what the team won to what reached the player's wallet. An achievement is paid before the others have finished. */
export function Shares({ matchId, team: { worldId, result, ownResult }, me }: SharesProps): JSX.Element | null {
  const achievements = ownResult?.achievements ?? [];
  if (!result?.passed && achievements.length === 0) return null;
  const known = Math.max(0, me.share - me.coins);
  const rows = result?.passed && [
    [t.pool, formatNumber(result.pool)],
    [t.bonus, `+${formatNumber(result.teamBonus)}`],
    [t.yourShare, formatNumber(me.coins + known)],
    ...(known > 0 ? [[t.known, `−${formatNumber(known)}`]] : []),
  ];
  const hasFinished = me.status === PartStatus.PASSED || me.status === PartStatus.FAILED;
  return (
    <>
      <dl class="territory-breakdown territory-shares">
        {(rows || []).map(([label, amount]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{amount}</dd>
          </div>
        ))}
        <Winnings worldId={worldId} cause={teamCause(matchId)} coins={me.coins} achievements={achievements} />
      </dl>
      <p class="territory-note">{hasFinished ? known > 0 && t.knownAbout : t.unfinished}</p>
    </>
  );
}
