import type { StartRunRequest, StartRunResponse } from "@orrery/protocol/battle/v1/battle";
import type { RunView } from "@orrery/protocol/battle/v1/run";
import { type Call, commandIdReused, RefusalError, type Service, type Streams, type View } from "@orrery/runtime";
import type { Content } from "../rules/content.ts";
import { dayOf } from "../rules/daily.ts";
import { refusal } from "../rules/refusals.ts";
import { type RunCommand, type RunEvent, runRules } from "../rules/run.ts";
import type { Run } from "../rules/state.ts";
import { type Summoner, type SummonerCommand, type SummonerEvent, summonerRules } from "../rules/summoner.ts";
import { runView } from "../rules/views/run.ts";
import type { Library } from "./library.ts";

/**
 * A player's two streams. The summoner's claims a run, which is what allows only one at a time; the run's own stream
 * then starts, and its end is recorded back. A crash can fall between any two of these, and `catchUp` finishes them.
 */
export class Runs {
  readonly summoners: Streams<Summoner, SummonerCommand, SummonerEvent, Content>;
  readonly streams: Streams<Run, RunCommand, RunEvent, Content>;
  readonly #service: Service;
  readonly #library: Library;

  constructor(service: Service, library: Library) {
    this.#service = service;
    this.#library = library;
    const contentOf = (hash: string): Content | Promise<Content> => (hash ? library.contents.get(hash) : library.base);
    this.summoners = service.streams({
      kind: "summoner",
      rules: summonerRules,
      content: (_, command) => contentOf(command?.type === "ClaimRun" ? command.contentHash : ""),
    });
    this.streams = service.streams({
      kind: "run",
      rules: runRules,
      content: (run, command) => contentOf((command?.type === "StartRun" ? command : run).setup.contentHash),
    });
  }

  async catchUp(playerId: string): Promise<void> {
    const { active } = await this.summoners.read(playerId);
    if (!active) return;
    const run = await this.streams.read(active.runId);
    const summary = run.ended?.summary;
    if (run.rulesVersion === 0)
      await this.streams.execute(this.#service.ownCall(), active.runId, { type: "StartRun", setup: active });
    if (summary)
      await this.summoners.execute(this.#service.ownCall(), playerId, { type: "RecordRun", summary, seen: run });
  }

  async start(request: StartRunRequest, call: Call<StartRunResponse>): Promise<StartRunResponse> {
    const { playerId, hasPassword } = call;
    const runId = call.newId();
    await this.catchUp(playerId);
    // A repeat gets its first answer instead. Once its receipt has gone, it would claim the same run a second time.
    if ((await this.streams.read(runId)).ended) throw commandIdReused();
    const day = dayOf(Date.now());
    const opened = request.daily ? await this.#library.openDay(day) : undefined;
    const contentHash = opened?.contentHash ?? (await this.#library.hashFor(request.setId));
    const daily = opened && { day, seed: opened.seed };
    const claim = { type: "ClaimRun", runId, playerId, hasPassword, request, contentHash, daily } as const;
    const response = await this.summoners.execute(call, playerId, claim, () => ({ runId }));
    await this.catchUp(playerId);
    return response;
  }

  /** A command that may end the run. The player's home is up to date by the time that it is answered. */
  async play<Response>(
    call: Call<Response>,
    runId: string,
    command: RunCommand,
    respond: (run: Run) => Response,
  ): Promise<Response> {
    let ended = false;
    const response = await this.streams.execute(call, runId, command, (run) => {
      ended = run.ended !== undefined;
      return respond(run);
    });
    // The move is committed whatever happens here, and the bus brings RunEnded round again.
    if (ended)
      await this.catchUp(call.playerId).catch((err) =>
        this.#service.log.warn({ err }, "a run's end is not recorded yet"),
      );
    return response;
  }

  async view(playerId: string, runId: string): Promise<View<RunView>> {
    if ((await this.streams.read(runId)).rulesVersion === 0) await this.catchUp(playerId);
    return this.streams.view(runId, async (run) => {
      if (run.rulesVersion === 0 || run.setup.playerId !== playerId) throw RefusalError.from(refusal("run_not_found"));
      return runView(run, await this.#library.contents.get(run.setup.contentHash));
    });
  }
}
