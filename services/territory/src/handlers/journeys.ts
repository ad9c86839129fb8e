import { MatchState } from "@orrery/protocol/platform/v1/admin";
import type { Attempt } from "@orrery/protocol/territory/v1/play";
import type { WorldSummary } from "@orrery/protocol/territory/v1/territory";
import { Random } from "@orrery/rules";
import { type Call, type ReadModel, type Rulebook, type Service, type Streams, View } from "@orrery/runtime";
import { LRUCache } from "lru-cache";
import { type ConquestTables, conquests, conquestsOf } from "../projections/conquests.ts";
import { attemptSketch, bankHashOf, worded } from "../rules/attempt-view.ts";
import type { ChallengeRules, Refereeing } from "../rules/challenge-rules.ts";
import { outlookOf, progressOf } from "../rules/exploration.ts";
import { type JourneyCommand, journeyRules } from "../rules/journey.ts";
import { journeyId, splitJourneyId } from "../rules/journey-id.ts";
import type { Journey, JourneyEvent } from "../rules/journey-state.ts";
import { HOUR_MS } from "../rules/layout.ts";
import { inLanguage } from "../rules/text.ts";
import { findTicket } from "../rules/tickets.ts";
import type { World } from "../rules/world.ts";
import type { Viewing } from "../rules/world-views.ts";
import type { Library } from "./library.ts";
import type { WorldEntry } from "./world-entry.ts";

export type Played = { attempt: Attempt | undefined };

export type ChallengeRulebook = Pick<Rulebook<ChallengeRules>, "latest" | "byHash">;

/** Above any world's revision plus the hours since 1970. */
const MOMENTS_PER_VERSION = 2 ** 24;
const MAX_MAP_HASHES = 1000;

export function viewingOf(journey: Journey, world: World, language: string, nowMs = Date.now()): Viewing {
  return { journey, world, outlook: outlookOf(journey, world), language, nowMs };
}

/** Of the challenge that a command, or a deadline, carries on. Undefined for one that begins now. */
function rulesHashOf(journey: Journey, command: JourneyCommand | undefined): string | undefined {
  if (command?.type === "StartPart") return command.team.challengeRulesHash;
  if (command?.type === "CountOffline") return findTicket(journey, command.ticketId)?.issued.challengeRulesHash;
  return !command || command.type === "AnswerQuestion" ? journey.attempt?.pinned.challengeRulesHash : undefined;
}

/** Only what the rules are about to accept is kept, so that a refused call stores nothing. */
async function keepTyped(
  { typedAnswers }: Library,
  journey: Journey,
  command: Extract<JourneyCommand, { type: "AnswerQuestion" | "CountOffline" }>,
  content: Refereeing,
): Promise<void> {
  const isOffline = command.type === "CountOffline";
  const responses = (isOffline ? command.answers : [command]).flatMap(({ response }) => response ?? []);
  if (!responses.some(({ parts }) => parts.some(({ text }) => text))) return;
  const decision = journeyRules.decide(journey, command, { content, nowMs: Date.now(), random: new Random("trial") });
  const by = isOffline ? { ...command.world, playerId: command.playerId } : journey.attempt?.pinned;
  const isMarked = decision.accepted && decision.events.some(({ type }) => type === "QuestionMarked");
  if (by && isMarked) await typedAnswers.keep(by.worldId, by.playerId, responses);
}

/** Every player's journeys, and what the handlers share in showing them. */
export class Journeys {
  readonly streams: Streams<Journey, JourneyCommand, JourneyEvent, Refereeing>;
  readonly challenges: ChallengeRulebook;
  readonly #service: Service;
  readonly #library: Library;
  readonly #conquests: ReadModel<ConquestTables>;
  readonly #mapHashes = new LRUCache<string, string>({
    max: MAX_MAP_HASHES,
    memoMethod: (hashes) => this.#service.keyedHash("map", hashes).toString("hex"),
  });

  constructor(service: Service, library: Library, challenges: ChallengeRulebook) {
    this.challenges = challenges;
    this.#service = service;
    this.#library = library;
    this.streams = service.streams({
      kind: "journey",
      rules: journeyRules,
      summarize: (_, id) => ({ playerIds: [splitJourneyId(id).playerId], state: MatchState.PLAYING, winnerIds: [] }),
      async content(journey, command) {
        const named = rulesHashOf(journey, command);
        const { rules, hash } = named === undefined ? challenges.latest : await challenges.byHash(named);
        const due = command ? undefined : journey.attempt?.pinned;
        const asking = command?.type === "AnswerQuestion" ? journey.attempt?.pinned.challenge : undefined;
        const bank = asking?.$case === "quiz" ? await library.bank(asking.value.bankHash) : undefined;
        const content = { rules, hash, bank, closure: due && (await library.closure(due.worldId, due.playerId)) };
        if (command?.type === "AnswerQuestion" || command?.type === "CountOffline") {
          await keepTyped(library, journey, command, content);
        }
        return content;
      },
    });
    this.#conquests = service.project(conquests);
  }

  read(worldId: string, playerId: string): Promise<Journey> {
    return this.streams.read(journeyId(worldId, playerId));
  }

  /** A player's completed cells, by world. */
  conquered(playerId: string): Promise<Map<string, Journey["cells"]>> {
    return this.#conquests.read((db) => conquestsOf(db, playerId));
  }

  /** Runs a command on the caller's journey, and answers with their attempt. */
  async play(call: Call<Played>, worldId: string, language: string, command: JourneyCommand): Promise<Played> {
    const sketched = await this.streams.execute(call, journeyId(worldId, call.playerId), command, ({ attempt }) => ({
      attempt: attempt && attemptSketch(attempt),
    }));
    return this.worded(sketched.attempt, language);
  }

  async worded(sketch: Attempt | undefined, language: string): Promise<Played> {
    const bankHash = sketch && bankHashOf(sketch);
    if (!bankHash) return { attempt: sketch };
    return { attempt: worded(await this.#withTyped(sketch), await this.#library.bank(bankHash), language) };
  }

  async #withTyped(sketch: Attempt): Promise<Attempt> {
    const { quiz } = sketch;
    if (!quiz?.marked.some(({ response }) => response)) return sketch;
    const responses = await this.#library.typedAnswers.withTexts(quiz.marked.map(({ response }) => response));
    return {
      ...sketch,
      quiz: { ...quiz, marked: quiz.marked.map((each, at) => ({ ...each, response: responses[at] })) },
    };
  }

  /**
   * A journey's view also changes with its world, and on the hour, when cells refresh. Both count as a fraction of the
   * stream's version, so a move still reaches the watchers at once and the rest at their next check.
   */
  view<Response>(worldId: string, playerId: string, render: (journey: Journey) => Promise<Response>): View<Response> {
    const { source } = this.streams.view(journeyId(worldId, playerId), () => undefined);
    const moment = async (): Promise<number> =>
      ((await this.#library.revision(worldId)) + Math.floor(Date.now() / HOUR_MS)) / MOMENTS_PER_VERSION;
    return View.of(
      {
        topic: source.topic,
        version: async () => (await Promise.all([source.version(), moment()])).reduce((sum, part) => sum + part),
        async read() {
          const [{ version, value }, fraction] = await Promise.all([source.read(), moment()]);
          return { version: version + fraction, value: value as Journey };
        },
      },
      render,
    );
  }

  /** Keyed, since a plan's own hash could be used to test guesses at where its fragments lie. */
  mapHash({ chartHash, planHash }: Pick<WorldEntry, "chartHash" | "planHash">): string {
    return this.#mapHashes.memo(`${chartHash} ${planHash}`);
  }

  async summary(entry: WorldEntry, cells: Journey["cells"], language: string): Promise<WorldSummary> {
    const { worldId, cellCount, builtIn } = entry;
    const title = await this.#library.titles.get(entry.titleHash);
    // The maps of worlds that the player has never entered stay unloaded.
    const board = Object.keys(cells).length > 0 ? await this.#library.boards.get(entry.chartHash) : undefined;
    return {
      worldId,
      name: inLanguage(title.name, language),
      description: inLanguage(title.description, language),
      mapHash: this.mapHash(entry),
      cellCount,
      questionCount: entry.bank.questionCount,
      builtIn,
      progress: progressOf(cells, (cellId) => board?.has(cellId) === true),
    };
  }
}
