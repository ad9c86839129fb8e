import { query } from "@orrery/local";
import * as Lycantyr from "@orrery/protocol/deduction/v1/events";
import { MemberJoined, MemberLeft } from "@orrery/protocol/lobby/v1/events";
import { ChoiceMade } from "@orrery/protocol/runes/v1/events";
import {
  AttemptFinished,
  AttemptStarted,
  QuestionAsked,
  QuestionMarked,
} from "@orrery/protocol/territory/v1/journey_events";
import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import { ItemBought } from "@orrery/protocol/wallet/v1/events";
import type { Bot } from "../crowd/bot.ts";

const attemptOf = ({ attempt }) => attempt.attemptId;

/** The traces that each confirmed command must have left in a log. */
const EXPECTED = {
  "BattleService.startRun": (_, { runId }) => [`run ${runId} started`],
  "BattleService.makeMove": ({ runId }) => [`a move in run ${runId}`],
  "LobbyService.openRoom": (_, { roomId }, player) => [`room ${roomId} opened`, `${player} joined ${roomId}`],
  "LobbyService.joinRoom": (_, { roomId }, player) => [`${player} joined ${roomId}`],
  "LobbyService.addBots": ({ roomId, count }) =>
    Array.from({ length: count }, (_, at) => `bot-${at + 1} joined ${roomId}`),
  "LobbyService.leaveRoom": ({ roomId }, _, player) => [`${player} left ${roomId}`],
  "LobbyService.startMatch": (_, { matchId }) => [`match ${matchId} started`],
  "DeductionService.choose": ({ matchId }) => [`a choice in ${matchId}`],
  "RunesService.choose": ({ matchId, turn }) => [`a choice in turn ${turn} of ${matchId}`],
  "TerritoryService.startAttempt": (_, answer) => [`attempt ${attemptOf(answer)} started`],
  // The first question is asked as the attempt starts.
  "TerritoryService.nextQuestion": ({ attemptId, questionNumber }) =>
    questionNumber > 1 ? [`question ${questionNumber} of ${attemptId} asked`] : [],
  "TerritoryService.answerQuestion": ({ attemptId, questionNumber, choice }) => [
    `question ${questionNumber} of ${attemptId} answered with ${choice}`,
  ],
  "TerritoryService.submitRun": ({ attemptId }) => [`a run for ${attemptId}`],
  "WalletService.buyItem": ({ itemId }, _, player) => [`${player} bought ${itemId}`],
};

const MATCH = { MatchStarted: (id) => [`match ${id} started`], MatchEnded: (id) => [`match ${id} ended`] };

/** The traces that each event is. `memo` lasts for the stream. */
const FOUND = {
  "battle.run": {
    RunStarted: (id) => [`run ${id} started`],
    MoveMade: (id) => [`a move in run ${id}`],
    RunEnded: (id) => [`run ${id} ended`],
  },
  "lobby.room": {
    RoomOpened: (id) => [`room ${id} opened`],
    RoomClosed: (id) => [`room ${id} closed`],
    MemberJoined: (id, data) => [`${MemberJoined.decode(data).playerId} joined ${id}`],
    MemberLeft: (id, data) => [`${MemberLeft.decode(data).playerId} left ${id}`],
  },
  "deduction.match": {
    ...MATCH,
    MatchStarted(id, data, memo) {
      memo.seats = Lycantyr.MatchStarted.decode(data).seats;
      return MATCH.MatchStarted(id);
    },
    ChoiceMade: (id, data, { seats }) =>
      seats[Lycantyr.ChoiceMade.decode(data).seat].bot ? [] : [`a choice in ${id}`],
  },
  "runes.match": {
    ...MATCH,
    MatchClosed: MATCH.MatchEnded,
    ChoiceMade: (id, data) => [`a choice in turn ${ChoiceMade.decode(data).turn} of ${id}`],
  },
  "territory.journey": {
    AttemptStarted(_, data, memo) {
      memo.attemptId = AttemptStarted.decode(data).attemptId;
      return [`attempt ${memo.attemptId} started`];
    },
    QuestionAsked(_, data, { attemptId }) {
      const { number } = QuestionAsked.decode(data);
      return number > 1 ? [`question ${number} of ${attemptId} asked`] : [];
    },
    QuestionMarked(_, data, { attemptId }) {
      const { number, chosen } = QuestionMarked.decode(data);
      return chosen === undefined ? [] : [`question ${number} of ${attemptId} answered with ${chosen}`];
    },
    AttemptFinished(_, data) {
      const { attemptId, kind } = AttemptFinished.decode(data);
      return [`attempt ${attemptId} ended`, ...(kind === ChallengeKind.QUIZ ? [] : [`a run for ${attemptId}`])];
    },
  },
  "wallet.account": { ItemBought: (id, data) => [`${id} bought ${ItemBought.decode(data).itemId}`] },
};

/** Reads the logs themselves, not through the services that wrote them. */
export async function tracesInLogs(databaseUrl: string): Promise<string[]> {
  const traces = [];
  for (const [kind, readers] of Object.entries(FOUND)) {
    const text = `select stream, type, data from ${kind.split(".")[0]}.events
      where starts_with(stream, $1) and type = any($2) order by stream, version`;
    const rows = await query(databaseUrl, text, [`${kind}.`, Object.keys(readers)]);
    for (const [stream, events] of Map.groupBy(rows, ({ stream }) => stream)) {
      const [id, memo] = [stream.slice(kind.length + 1), {}];
      for (const { type, data } of events) traces.push(...readers[type](id, data, memo));
    }
  }
  return traces;
}

/** Counts each trace on both sides. Whatever a bot started must also have ended, once. */
export function compareWithLogs(bots: readonly Pick<Bot, "confirmed" | "playerId">[], traces: readonly string[]) {
  const expected = bots.flatMap(({ confirmed, playerId }) =>
    confirmed.flatMap(({ service, method, request, answer }) =>
      EXPECTED[`${service.name}.${method}`](request, answer, playerId),
    ),
  );
  const endings = expected
    .filter((trace) => / (started|opened)$/.test(trace))
    .map((trace) => trace.replace(/started$/, "ended").replace(/opened$/, "closed"));
  const surplus = new Map<string, number>();
  for (const trace of traces) surplus.set(trace, (surplus.get(trace) ?? 0) + 1);
  for (const trace of [...expected, ...endings]) surplus.set(trace, (surplus.get(trace) ?? 0) - 1);

  const findings = { lost: [], duplicated: [], unended: [] };
  for (const [trace, count] of surplus) {
    if (count > 0) findings.duplicated.push(...Array(count).fill(`In a log once too often: ${trace}`));
    else if (count < 0 && endings.includes(trace)) findings.unended.push(`No log says that ${trace}`);
    else findings.lost.push(...Array(-count).fill(`Confirmed, and not in a log: ${trace}`));
  }
  return findings;
}
