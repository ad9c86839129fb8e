import { AttemptStatus } from "@orrery/protocol/territory/v1/play";
import { type GetTeamResponse, PartStatus } from "@orrery/protocol/territory/v1/team";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { connection, Loaded, language, profile, Screen, type ScreenProps } from "#kit";
import { useRoom } from "#lobby";
import { InWorld, type Visit } from "../in-world.tsx";
import { useChart } from "../map/use-chart.ts";
import { findParcel } from "../offline/outbox.ts";
import { LiveQuiz } from "../play/live-quiz.tsx";
import { MiniGameScreen } from "../play/mini-game-screen.tsx";
import { t } from "./messages.ts";
import { Strip } from "./roster.tsx";
import "./team.css";
import { teams } from "./team.ts";
import { TeamBriefing } from "./team-briefing.tsx";
import { TeamResults } from "./team-results.tsx";

export default function TeamScreen({ params: { matchId } }: ScreenProps<"matchId">): JSX.Element {
  const remote = teams.useView("getTeam", { matchId, language: language.value });
  const team = remote.problem ? undefined : remote.value;
  if (team)
    return <InWorld worldId={team.worldId}>{(visit) => <Part matchId={matchId} team={team} {...visit} />}</InWorld>;
  return (
    <Screen title={t.together} hideTitle>
      <Loaded from={remote}>{() => null}</Loaded>
    </Screen>
  );
}

/** The player's own part is an attempt in their journey, which the team's view reports to the others. */
function Part({ matchId, team, world, journey }: Visit & { matchId: string; team: GetTeamResponse }): JSX.Element {
  const memberIds = team.members.map(({ playerId }) => playerId);
  const link = useRoom(team.roomId, memberIds);
  const cell = useChart(world).value?.cellsById.get(team.cellId);
  const report = teams.useCommand("reportProgress", { inline: true });
  const leave = teams.useCommand("leaveTeam");
  const me = team.members.find(({ playerId }) => playerId === profile.value?.playerId);
  const attempt = journey.attempt?.matchId === matchId ? journey.attempt : undefined;
  const isMyTurn = me?.status === PartStatus.WAITING || me?.status === PartStatus.PLAYING;
  const isPlaying = isMyTurn && attempt?.status === AttemptStatus.PLAYING && !findParcel(attempt.attemptId);
  // A quiz ends on the server before its last answer has been read.
  const [isReading, setReading] = useState(false);
  useLayoutEffect(() => {
    if (isPlaying) setReading(true);
  }, [isPlaying]);

  const strip = <Strip team={team} names={link.names} />;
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
  if (me && isMyTurn && !attempt) return <TeamBriefing {...shared} me={me} />;
  return <TeamResults {...shared} me={me} attempt={attempt} />;
}
