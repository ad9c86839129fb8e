import { CellState, type Difficulty } from "@orrery/protocol/territory/v1/play";
import { PartStatus } from "@orrery/protocol/territory/v1/team";
import { accept, type Context, type Decision, refuse } from "@orrery/rules";
import { challengeAt, orNormal } from "./challenge.ts";
import { CELL_NOT_FOUND, levelOf, type Outlook, outlookOf } from "./exploration.ts";
import { type Journey, RULES_VERSION } from "./journey-state.ts";
import { MINI_GAME_GOAL } from "./team-goal.ts";
import { emptyClosing, type TeamEvent } from "./team-state.ts";
import type { World } from "./world.ts";

export const MAX_TEAM_SIZE = 12;
/** Time to read the intro. Calibration comes after, within the part's own time. */
export const BEGIN_WITHIN_MS = 90_000;

export interface StartTeam {
  readonly type: "StartTeam";
  readonly matchId: string;
  readonly roomId: string;
  readonly world: World;
  readonly members: readonly { readonly playerId: string; readonly journey: Journey }[];
  /** Players whom the organiser has removed from the world. A room can still seat them. */
  readonly removedIds?: readonly string[];
  /** Empty to let the team's progress choose. */
  readonly cellId: string;
  readonly difficulty: Difficulty;
  readonly challengeRulesHash: string;
}

function mostWanted(outlooks: readonly Outlook[]): string {
  const wants = new Map<string, number>();
  for (const [cellId, { state }] of outlooks.flatMap(({ seen }) => [...seen])) {
    wants.set(cellId, (wants.get(cellId) ?? 0) + (state === CellState.AVAILABLE ? 1 : 0));
  }
  return [...wants].sort(([, one], [, other]) => other - one)[0]?.[0] ?? "";
}

export function startTeam(command: StartTeam, { nowMs, random }: Context<unknown>): Decision<TeamEvent> {
  const { matchId, roomId, world, removedIds = [] } = command;
  const playerIds = command.members.map(({ playerId }) => playerId);
  const members = command.members.filter(({ playerId }) => !removedIds.includes(playerId));
  if (world.preview) return refuse("world_not_found", "A preview is played alone.");
  const outlooks = members.map(({ journey }) => outlookOf(journey, world));
  const cellId = command.cellId || mostWanted(outlooks);
  if (!world.board.has(cellId)) return CELL_NOT_FOUND;
  if (!outlooks.some(({ seen }) => seen.has(cellId)))
    return refuse("cell_unseen", "No member has opened that cell yet.");
  const difficulty = orNormal(command.difficulty);
  const level = Math.min(...members.map(({ journey }) => levelOf(journey)));
  const { kind, round, offer } = challengeAt(world, cellId, nowMs);
  const { durationMs, questionCount, passMark } = offer(difficulty, level);
  const started: TeamEvent = {
    type: "TeamStarted",
    matchId,
    roomId,
    playerIds,
    worldId: world.worldId,
    edition: world.edition,
    capped: !world.builtIn,
    cellId,
    round,
    kind,
    difficulty,
    level,
    seed: random.token(),
    durationMs,
    questionCount,
    goal: questionCount > 0 ? passMark : MINI_GAME_GOAL,
    beginByMs: nowMs + BEGIN_WITHIN_MS,
    rulesVersion: RULES_VERSION,
    challengeRulesHash: command.challengeRulesHash,
  };
  const departures = playerIds
    .filter((playerId) => removedIds.includes(playerId))
    .map((playerId) => emptyClosing(playerId, PartStatus.LEFT));
  return accept(started, ...departures);
}
