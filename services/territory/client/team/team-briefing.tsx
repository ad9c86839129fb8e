import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import type { GetTeamResponse, TeamMember } from "@orrery/protocol/territory/v1/team";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Button, Countdown, Icon, language, orrery, Screen, useTapGuard } from "#kit";
import type { RoomLink } from "#lobby";
import { ChallengeBanner, Preparation } from "../intro/presentation.tsx";
import { kindName } from "../kinds.ts";
import { cellName } from "../map/cell-name.ts";
import type { ChartCell } from "../map/chart.ts";
import { difficultyNames } from "../names.ts";
import { t } from "./messages.ts";
import { Roster } from "./roster.tsx";
import { SitOut } from "./sit-out.tsx";
import { teams } from "./team.ts";

export interface TeamStepProps {
  readonly matchId: string;
  readonly team: GetTeamResponse;
  readonly link: RoomLink;
  readonly cell: ChartCell | undefined;
}

interface Props extends TeamStepProps {
  readonly me: TeamMember;
  /** It takes the button's place until the player has checked in. */
  readonly checkIn: JSX.Element | undefined;
}

export function TeamBriefing({ matchId, team, link, cell, me, checkIn }: Props): JSX.Element {
  const begin = teams.useCommand("beginTeamAttempt");
  const isQuiz = team.kind === ChallengeKind.QUIZ;
  useTapGuard(`${matchId} ${!checkIn}`);
  const totalMs = useMemo(() => me.dueAtMs - orrery.serverNowMs(), [me.dueAtMs]);
  return (
    <Screen title={t.together} hideTitle class="territory-team">
      <div class="territory-team-card panel">
        {cell && <ChallengeBanner cell={cell} kind={team.kind} />}
        <div class="stack">
          <div class="row spread">
            <div>
              <p class="eyebrow">{t.together}</p>
              <h2 dir="auto">{cell ? cellName(cell) : team.placeName || t.together}</h2>
              <p class="small muted" dir="auto">
                {[kindName(team.kind), difficultyNames[team.difficulty], team.topic].filter(Boolean).join(" · ")}
              </p>
            </div>
            <Countdown deadlineMs={me.dueAtMs} totalMs={totalMs} />
          </div>
          <ul class="territory-terms-together">
            {team.goal > 0 && (
              <li>
                <Icon name="people" /> {isQuiz ? t.quizGoal(team.goal, team.questionCount) : t.gameGoal}
              </li>
            )}
            <li>
              <Icon name="plus" /> {isQuiz ? t.timeTerms : t.lifeTerms}
            </li>
            <li>
              <Icon name="star" /> {t.keepTerms}
            </li>
          </ul>
          <Preparation kind={team.kind} twist={team.twist} />
          {checkIn ?? (
            <Button
              kind="primary"
              size="large"
              pending={begin.pending}
              onClick={() => begin.run({ matchId, language: language.value })}
            >
              {t.begin}
            </Button>
          )}
        </div>
      </div>
      <div class="panel stack">
        <Roster matchId={matchId} team={team} names={link.names} />
        <SitOut matchId={matchId} />
      </div>
    </Screen>
  );
}
