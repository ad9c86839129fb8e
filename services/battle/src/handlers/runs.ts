import { RunSummary, type StartRunRequest, type StartRunResponse } from "@orrery/protocol/battle/v1/battle";
import type { DayOpened } from "@orrery/protocol/battle/v1/events";
import { Outcome } from "@orrery/protocol/battle/v1/log";
import { RunView } from "@orrery/protocol/battle/v1/run";
import { MatchState, type MatchSummary } from "@orrery/protocol/platform/v1/admin";
import { type Call, commandIdReused, RefusalError, type Service, type Streams, type View } from "@orrery/runtime";
import type { Content } from "../rules/content.ts";
import { type DailyTerms, dayOf } from "../rules/daily.ts";
import { type PinnedRun, pinnedRun, type RunFacts } from "../rules/pinned.ts";
import { refusal } from "../rules/refusals.ts";
import type { RunCommand, RunEvent } from "../rules/run.ts";
import type { Run } from "../rules/state.ts";
import { type Summoner, type SummonerCommand, type SummonerEvent, summonerRules } from "../rules/summoner.ts";
import type { Library } from "./library.ts";

type RunStreams = Streams<Run, RunCommand, RunEvent, Content, PinnedRun>;

/**
 * A player's two streams. The summoner's claims a run, which is what allows only one at a time; the run's own stream
 * then starts, and its end is recorded back. A crash can fall between any two of these, and `catchUp` finishes them.
 */
export class Runs {
  readonly summoners: Streams<Summoner, SummonerCommand, SummonerEvent, Content>;
  readonly streams: RunStreams;
  readonly #service: Service;
  readonly #library: Library;

  static async create(service: Service, library: Library): Promise<Runs> {
    const streams = await service.pinnedStreams({
      kind: "run",
      sources: { pinnedRun },
      rules: (sources: { pinnedRun: PinnedRun }) => sources.pinnedRun,
      summarize,
      beginsWith: (command: RunCommand) => (command.type === "StartRun" ? command.setup.rulesHash : undefined),
      content: (run: Run, command: RunCommand | undefined) =>
        library.content((command?.type === "StartRun" ? command : run).setup.contentHash),
    });
    return new Runs(service, library, streams);
  }

  private constructor(service: Service, library: Library, streams: RunStreams) {
    this.#service = service;
    this.#library = library;
    this.streams = streams;
    this.summoners = service.streams({
      kind: "summoner",
      rules: summonerRules,
      content: (_, command) => library.content(command?.type === "ClaimRun" ? command.contentHash : ""),
    });
  }

  async facts(runId: string): Promise<RunFacts> {
    const { state, rules } = await this.streams.open(runId);
    return rules.facts(state);
  }

  async dailyTerms(day: number, { rulesHash, contentHash }: DayOpened): Promise<DailyTerms> {
    const { rules } = await this.streams.rulebook.byHash(rulesHash);
    return rules.dailyTerms(day, await this.#library.content(contentHash));
  }

  async catchUp(playerId: string): Promise<void> {
    const { active } = await this.summoners.read(playerId);
    if (!active) return;
    const { hasStarted, summary, seen } = await this.facts(active.runId);
    if (!hasStarted)
      await this.streams.execute(this.#service.ownCall(), active.runId, { type: "StartRun", setup: active });
    if (!summary) return;
    const record = { type: "RecordRun", summary: RunSummary.fromPartial(summary), seen } as const;
    await this.summoners.execute(this.#service.ownCall(), playerId, record);
  }

  async start(request: StartRunRequest, call: Call<StartRunResponse>): Promise<StartRunResponse> {
    const { playerId, hasPassword } = call;
    const runId = call.newId();
    await this.catchUp(playerId);
    // A repeat gets its first answer instead. Once its receipt has gone, it would claim the same run a second time.
    if ((await this.facts(runId)).summary) throw commandIdReused();
    const day = dayOf(Date.now());
    const latestHash = this.streams.rulebook.latest.hash;
    const opened = request.daily ? await this.#library.openDay(day, latestHash) : undefined;
    const contentHash = opened?.contentHash ?? (await this.#library.hashFor(request.setId));
    const rulesHash = opened?.rulesHash ?? latestHash;
    const daily = opened && { day, seed: opened.seed, ...(await this.dailyTerms(day, opened)) };
    const claim = { type: "ClaimRun", runId, playerId, hasPassword, request, contentHash, rulesHash, daily } as const;
    const response = await this.summoners.execute(call, playerId, claim, () => ({ runId }));
    await this.catchUp(playerId);
    return response;
  }

  /** A command that may end the run. The player's home is up to date by the time that it is answered. */
  async play<Response>(
    call: Call<Response>,
    runId: string,
    command: RunCommand,
    respond: (run: RunFacts) => Response,
  ): Promise<Response> {
    let ended = false;
    const response = await this.streams.execute(call, runId, command, (run, _events, rules) => {
      const facts = rules.facts(run);
      ended = facts.summary !== undefined;
      return respond(facts);
    });
    // The move is committed whatever happens here, and the bus brings RunEnded round again.
    if (ended)
      await this.catchUp(call.playerId).catch((err) =>
        this.#service.log.warn({ err }, "a run's end is not recorded yet"),
      );
    return response;
  }

  async view(playerId: string, runId: string): Promise<View<RunView>> {
    if (!(await this.facts(runId)).hasStarted) await this.catchUp(playerId);
    return this.streams.view(runId, async (run, { rules, complete }) => {
      const facts = rules.facts(run);
      if (!facts.hasStarted || facts.playerId !== playerId) throw RefusalError.from(refusal("run_not_found"));
      return complete(RunView, rules.view(run, await this.#library.content(facts.contentHash)));
    });
  }
}

function summarize({ setup: { playerId }, ended }: Run): MatchSummary {
  const outcome = ended?.summary?.outcome;
  const state = !ended
    ? MatchState.PLAYING
    : outcome === Outcome.ABANDONED
      ? MatchState.ABANDONED
      : MatchState.FINISHED;
  return { playerIds: [playerId], state, winnerIds: outcome === Outcome.VICTORY ? [playerId] : [] };
}
