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

/** From the player's points to what reached their wallet. An achievement is paid before the others have finished. */
export function Shares({ matchId, team: { worldId, result, ownResult }, me }: SharesProps): JSX.Element | null {
  const achievements = ownResult?.achievements ?? [];
  // A pass that came after the result has no share, and is paid as if alone.
  const earned = me.share || (result && me.status === PartStatus.PASSED ? me.score : 0);
  if (!result?.passed && earned === 0 && achievements.length === 0) return null;
  const known = Math.max(0, earned - me.coins);
  const rows = earned > 0 && [
    ...(earned > me.score
      ? [
          [t.yourPoints, formatNumber(me.score)],
          [t.bonus, `+${formatNumber(earned - me.score)}`],
        ]
      : []),
    [t.yourShare, formatNumber(earned)],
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
      <p class="territory-note">
        {hasFinished ? known > 0 && t.knownAbout : me.status !== PartStatus.NOT_BEGUN && t.unfinished}
      </p>
    </>
  );
}
