import { AttemptStatus } from "@orrery/protocol/territory/v1/play";
import { type GetTeamResponse, PartStatus } from "@orrery/protocol/territory/v1/team";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { connection, Loaded, language, profile, Screen, type ScreenProps } from "#kit";
import { useRoom } from "#lobby";
import { CheckInPanel } from "../check-in/check-in-panel.tsx";
import { checkInsAhead, useSentArrivals } from "../check-in/checking-in.ts";
import { InWorld, type Visit } from "../in-world.tsx";
import { useChart } from "../map/use-chart.ts";
import { findSubmission } from "../offline/outbox.ts";
import { LiveQuiz } from "../play/live-quiz.tsx";
import { MiniGameScreen } from "../play/mini-game-screen.tsx";
import { ShutWorld } from "../shut-world.tsx";
import { t } from "./messages.ts";
import { Strip } from "./roster.tsx";
import { SitOut } from "./sit-out.tsx";
import "./team.css";
import { teams } from "./team.ts";
import { TeamBriefing } from "./team-briefing.tsx";
import { TeamResults } from "./team-results.tsx";

export default function TeamScreen({ params: { matchId } }: ScreenProps<"matchId">): JSX.Element {
  const remote = teams.useView("getTeam", { matchId, language: language.value });
  const team = remote.problem ? undefined : remote.value;
  if (team)
    return (
      <InWorld worldId={team.worldId} staysWhenShut>
        {(visit) => <Part matchId={matchId} team={team} {...visit} />}
      </InWorld>
    );
  return (
    <Screen title={t.together} hideTitle>
      <Loaded from={remote}>{() => null}</Loaded>
    </Screen>
  );
}

/** The player's own part is an attempt in their journey, which the team's view reports to the others. */
function Part({
  matchId,
  team,
  world,
  journey,
  shutReason,
}: Visit & { matchId: string; team: GetTeamResponse }): JSX.Element {
  const memberIds = team.members.map(({ playerId }) => playerId);
  const link = useRoom(team.roomId, memberIds);
  const chart = useChart(world).value;
  const cell = chart?.cellsById.get(team.cellId);
  useSentArrivals(world.worldId, connection.value === "offline");
  const report = teams.useCommand("reportProgress", { inline: true });
  const leave = teams.useCommand("leaveTeam");
  const me = team.members.find(({ playerId }) => playerId === profile.value?.playerId);
  const attempt = journey.attempt?.matchId === matchId ? journey.attempt : undefined;
  const isMyTurn = me?.status === PartStatus.WAITING || me?.status === PartStatus.PLAYING;
  const submission = findSubmission(attempt?.attemptId);
  // It goes on after the team has stopped waiting, since a late pass is still paid.
  const isOpen = attempt?.status === AttemptStatus.PLAYING;
  const isPlaying = isOpen && !submission;
  // A run that will never count would leave the part open, and the player unable to start anything else.
  const isLost = isOpen && (submission?.state === "refused" || submission?.state === "discarded");
  useEffect(() => {
    if (isLost) void leave.run({ matchId });
  }, [isLost]);
  // A quiz ends on the server before its last answer has been read.
  const [isReading, setReading] = useState(false);
  useLayoutEffect(() => {
    if (isPlaying) setReading(true);
  }, [isPlaying]);

  const needsServer = attempt ? isPlaying && attempt.quiz : isMyTurn;
  if (shutReason && needsServer)
    return <ShutWorld reason={shutReason}>{isMyTurn && <SitOut matchId={matchId} />}</ShutWorld>;

  const strip = <Strip matchId={matchId} team={team} names={link.names} />;
  const own = attempt && { worldId: world.worldId, attempt, onDone: () => setReading(false) };
  if (own?.attempt.quiz && (isPlaying || (isReading && own.attempt.result))) {
    return (
      <LiveQuiz {...own} quiz={own.attempt.quiz} cell={cell}>
        {strip}
      </LiveQuiz>
    );
  }
  if (own && isPlaying) {
    const tell = (progress: object): unknown => connection.peek() === "online" && report.run({ matchId, ...progress });
    return (
      <MiniGameScreen {...own} onProgress={tell} onQuit={() => leave.run({ matchId })}>
        {strip}
      </MiniGameScreen>
    );
  }
  const shared = { matchId, team, link, cell };
  const point = chart && checkInsAhead(chart, journey, false).find(({ cellId }) => cellId === team.cellId);
  const checkIn = point && <CheckInPanel worldId={world.worldId} chart={chart} point={point} />;
  if (me && isMyTurn && !attempt) return <TeamBriefing {...shared} me={me} checkIn={checkIn} />;
  return <TeamResults {...shared} me={me} attempt={attempt} journey={journey} chart={chart} checkIn={checkIn} />;
}
