import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import { type GetTeamResponse, PartStatus, type TeamMember } from "@orrery/protocol/territory/v1/team";
import type { JSX } from "preact";
import { Button, Icon, profile } from "#kit";
import { HELP_MS, MOST_HELPERS } from "../../src/shared/helping.ts";
import { HEART } from "../art/looks.ts";
import { t } from "./messages.ts";
import { teams } from "./team.ts";

interface HelpButtonProps {
  readonly matchId: string;
  readonly team: GetTeamResponse;
  readonly friend: TeamMember;
  readonly name: string;
}

/** Gives a friend who is playing more time, or a life. */
export function HelpButton({ matchId, team, friend, name }: HelpButtonProps): JSX.Element | null {
  const help = teams.useCommand("helpMember");
  const me = team.members.find(({ playerId }) => playerId === profile.value?.playerId);
  const { playerId, status, helperIds } = friend;
  if (!me || me === friend || me.status === PartStatus.LEFT || status !== PartStatus.PLAYING) return null;
  if (helperIds.includes(me.playerId)) return <span class="territory-helped good">{t.helped}</span>;
  if (helperIds.length >= MOST_HELPERS) return null;
  const isQuiz = team.kind === ChallengeKind.QUIZ;
  const gift = isQuiz ? `+${HELP_MS / 1000} s` : "+1";
  return (
    <Button
      size="small"
      class="territory-help"
      label={`${gift} · ${isQuiz ? t.giveTime(name) : t.giveLife(name)}`}
      pending={help.pending}
      onClick={() => help.run({ matchId, playerId })}
    >
      {isQuiz ? <Icon name="clock" /> : <Icon path={HEART} />}
      {gift}
    </Button>
  );
}
