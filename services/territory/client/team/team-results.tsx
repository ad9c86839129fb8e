import { type Attempt, AttemptStatus } from "@orrery/protocol/territory/v1/play";
import { PartStatus, type TeamMember, TeamSettings } from "@orrery/protocol/territory/v1/team";
import type { GetJourneyResponse } from "@orrery/protocol/territory/v1/territory";
import type { JSX } from "preact";
import { Button, LinkButton, language, navigate, Screen, Sparks, useTapGuard } from "#kit";
import { PlayAgain } from "#lobby";
import { lobby, roomPath } from "#lobby/lobby.ts";
import { Hex } from "../art/hex.tsx";
import { terrainLook } from "../art/looks.ts";
import type { Chart } from "../map/chart.ts";
import { t as common } from "../messages.ts";
import { findSubmission } from "../offline/outbox.ts";
import { Discovery } from "../play/discovery.tsx";
import { findIn } from "../play/finds.ts";
import { Gains } from "../play/gains.tsx";
import "../play/result.css";
import { Delivery } from "../play/delivery.tsx";
import { Review } from "../quiz/review.tsx";
import { Goal } from "./goal.tsx";
import { t } from "./messages.ts";
import { Roster } from "./roster.tsx";
import { Shares } from "./shares.tsx";
import { teams } from "./team.ts";
import type { TeamStepProps } from "./team-briefing.tsx";

interface TeamResultsProps extends TeamStepProps {
  readonly me: TeamMember | undefined;
  readonly attempt: Attempt | undefined;
  readonly journey: GetJourneyResponse;
  readonly chart: Chart | undefined;
  /** A latecomer must still check in, where the cell asks for it. */
  readonly checkIn: JSX.Element | undefined;
}

/** For a player whose part is over: the others' progress, then what the team won. */
export function TeamResults({ me, attempt, journey, chart, checkIn, ...step }: TeamResultsProps): JSX.Element {
  const { matchId, team, link, cell } = step;
  const { result, ownResult } = team;
  const title = result ? (result.passed ? t.won : t.lost) : t.waiting;
  const submission = attempt?.result ? undefined : findSubmission(attempt?.attemptId);
  // Unset while it is Unseen on the player's own map.
  const cellState = journey.cells.find(({ cellId }) => cellId === team.cellId)?.state;
  const find = ownResult && findIn(ownResult, journey);
  const isLate = me?.status === PartStatus.NOT_BEGUN && !attempt;
  const anyIs = (wanted: PartStatus): boolean => team.members.some(({ status }) => status === wanted);
  useTapGuard(title);
  return (
    <Screen title={title} hideTitle class="territory-result">
      <div class="territory-result-hero" data-passed={result?.passed}>
        <div class="territory-medal" hidden={find !== undefined}>
          {cell && <Hex look={terrainLook(cell.terrain, cell.cellId)} state={result?.passed ? cellState : undefined} />}
          {result?.passed && <Sparks />}
        </div>
        <h2 aria-live="polite">{title}</h2>
        {!result && anyIs(PartStatus.PLAYING) && me?.status !== PartStatus.LEFT && (
          <p class="muted">{t.waitingAbout}</p>
        )}
        {result?.passed && !anyIs(PartStatus.PASSED) && <p class="good">{t.pooled}</p>}
        {result?.passed === false && <p class="muted">{t.lostAbout}</p>}
        {result?.passed && !cellState && <p class="muted">{t.visiting}</p>}
        {find && <Discovery find={find} chart={chart} />}
        {ownResult && (
          <Gains result={ownResult} pass={attempt?.status === AttemptStatus.PASSED ? attempt : undefined} />
        )}
      </div>
      <div class="stack">
        {isLate && (checkIn ?? <LatePart matchId={matchId} />)}
        <div class="panel">
          {!(result?.passed && team.reached < team.goal) && <Goal team={team} />}
          <Roster matchId={matchId} team={team} names={link.names} />
          {submission && <Delivery submission={submission} />}
          {me && <Shares matchId={matchId} team={team} me={me} />}
        </div>
        {result?.passed && link.isHost && <NextCell {...step} />}
        <div class="dialog-actions">
          <LinkButton href={`/territory/${team.worldId}${find?.siteId ? `?at=${find.siteId}` : ""}`}>
            {find?.siteId ? common.toTreasure : t.toMap}
          </LinkButton>
          {result && <PlayAgain link={link} matchId={matchId} />}
        </div>
        {attempt?.result && attempt.quiz && <Review quiz={attempt.quiz} />}
      </div>
    </Screen>
  );
}

function LatePart({ matchId }: { matchId: string }): JSX.Element {
  const begin = teams.useCommand("beginTeamAttempt");
  return (
    <>
      <p class="small centred">{t.late}</p>
      <Button
        kind="primary"
        size="large"
        pending={begin.pending}
        onClick={() => begin.run({ matchId, language: language.value })}
      >
        {t.playLate}
      </Button>
    </>
  );
}

/** Leaves the choice of cell to the server, which takes the one that is open to most of the room. */
function NextCell({ matchId, team: { worldId, difficulty }, link: { room } }: TeamStepProps): JSX.Element {
  const configure = lobby.useCommand("configureRoom");
  async function moveOn(): Promise<void> {
    const settings = TeamSettings.encode(TeamSettings.fromPartial({ worldId, difficulty })).finish();
    if (room && (await configure.run({ roomId: room.roomId, settings }))) navigate(roomPath(room.code));
  }
  return (
    <Button
      kind="primary"
      size="large"
      pending={configure.pending || room?.match?.matchId === matchId}
      onClick={moveOn}
    >
      {t.nextCell}
    </Button>
  );
}
