import { join } from "node:path";
import { findRunnables } from "@orrery/local";
import type { Platform, PlatformOptions } from "@orrery/testkit/platform";
import type { Servers } from "@orrery/testkit/servers";
import { medians } from "../harness/statistics.ts";
import { type Checkout, HERE, kitOf } from "./checkouts.ts";
import type { Options } from "./options.ts";

export interface Row {
  readonly measure: string;
  readonly figure: string;
  readonly target?: string;
  readonly isMet?: boolean;
}

export interface Result {
  /** Its keys go at the top level of the JSON. */
  readonly figures: Record<string, unknown>;
  readonly rows: readonly Row[];
}

export interface Surroundings {
  readonly signal: AbortSignal;
  say(line: string): void;
}

/** What one measure works with. Whatever it starts here is stopped when it ends, fails or is interrupted. */
export class Bench {
  readonly seconds: number;
  readonly runs: number;
  /** This one, after the one that `--checkout` names. */
  readonly checkouts: readonly Checkout[];
  readonly signal: AbortSignal;
  readonly say: (line: string) => void;
  readonly #size: number;
  readonly #game: string | undefined;
  readonly #profiles: string | undefined;
  readonly #cleanUp = new AsyncDisposableStack();

  constructor(name: string, { seconds, runs, size, profile, checkout, game }: Options, { signal, say }: Surroundings) {
    this.seconds = seconds;
    this.runs = runs;
    this.checkouts = checkout ? [checkout, HERE] : [HERE];
    this.#game = game;
    this.signal = signal;
    this.say = (line) => say(`${name}: ${line}`);
    this.#size = size;
    this.#profiles = profile && join(profile, name);
  }

  /** A count at the size that was asked for. */
  scaled(count: number): number {
    return Math.ceil((count * this.#size) / 100);
  }

  /** The names of these games, or only the one that `--game` names. */
  gamesAmong(games: object): string[] {
    const names = Object.keys(games);
    if (!this.#game) return names;
    if (!names.includes(this.#game)) throw new Error(`--game takes ${names.join(", ")}.`);
    return [this.#game];
  }

  /** The sides take turns, so that a slow minute of the machine's does not fall on one of them alone. */
  async inTurns<Side, Run>(
    sides: Record<string, Side>,
    run: (side: Side, name: string) => Promise<Run>,
  ): Promise<Record<string, Run>> {
    const rounds: Record<string, Run>[] = [];
    for (let number = 1; number <= this.runs; number++) {
      const round: Record<string, Run> = {};
      for (const [name, side] of Object.entries(sides)) {
        round[name] = await run(side, name);
        this.say(`${name}, run ${number} of ${this.runs}: ${JSON.stringify(round[name])}`);
      }
      rounds.push(round);
    }
    return medians(rounds);
  }

  async medianOfRuns<Run>(run: (number: number) => Promise<Run>): Promise<Run> {
    const runs: Run[] = [];
    for (let number = 1; number <= this.runs; number++) {
      runs.push(await run(number));
      this.say(`run ${number} of ${this.runs}: ${JSON.stringify(runs.at(-1))}`);
    }
    return medians(runs);
  }

  /** Its disposal must bear being called twice, if the measure also disposes of it. */
  keep<Resource extends Disposable | AsyncDisposable>(resource: Resource): Resource {
    return this.#cleanUp.use(resource);
  }

  servers(checkout = HERE): Promise<Servers & AsyncDisposable> {
    return this.#own(
      async () => (await kitOf(checkout)).startServers({ durable: true }),
      (servers) => servers.stop(),
    );
  }

  /** On durable servers of its own, unless it is given some. */
  async platform(options: PlatformOptions, checkout = HERE): Promise<Platform & AsyncDisposable> {
    const servers = options.servers ?? (await this.servers(checkout));
    const { startPlatform } = await kitOf(checkout);
    const profiles = checkout === HERE && this.#profiles;
    const profiling = profiles && { NODE_OPTIONS: `--cpu-prof --cpu-prof-dir=${JSON.stringify(profiles)}` };
    return this.#own(
      () => startPlatform({ ...options, servers, env: { ...profiling, ...options.env } }),
      async (platform) => {
        if (profiling) await this.#saveProfiles(platform, options);
        await platform.stop();
        if (!options.servers) await servers.stop();
      },
    );
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#cleanUp.disposeAsync();
  }

  /** The clean-up is promised first, so an interruption also stops what is still starting. */
  async #own<Started>(start: () => Promise<Started>, stop: (started: Started) => Promise<void>) {
    this.signal.throwIfAborted();
    let stopping: Promise<void> | undefined;
    const starting = start();
    const dispose = () => (stopping ??= starting.then(stop, () => {}));
    this.#cleanUp.defer(dispose);
    return { ...(await starting), [Symbol.asyncDispose]: dispose };
  }

  /** Node writes a profile only at a clean exit, and names it by the process's id. */
  async #saveProfiles(platform: Platform, { extraServices = [] }: PlatformOptions): Promise<void> {
    for (const { name } of [...findRunnables(), ...extraServices]) {
      if (platform.addresses(name).length === 0) continue;
      this.say(`the profile of ${name} is ${join(this.#profiles, `CPU.*.${platform.pid(name)}.0.*`)}`);
      await platform.stopService(name);
    }
  }
}
