import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import type { Bot } from "../crowd/bot.ts";

/** Only Linux gives loopback a second address. Elsewhere the bystanders share the neighbour's. */
export const NOISY_ADDRESS = process.platform === "linux" ? "127.0.0.2" : "127.0.0.1";
export const PASSWORD = "correct horse";

/** Disturbs until the signal, through any refusal or outage. */
export type Disturb = (signal: AbortSignal) => Promise<void>;
/** What it resolves to, if anything, tidies up afterwards and is not timed. */
export type Act = () => Promise<unknown>;

/** One account or address that does its worst. A game's are `neighbours` in its `test/neighbours.ts`. */
export interface Neighbour {
  readonly title: string;
  /** Takes a bot that has signed up, and uses only the public API. */
  prepare(bot: Bot): Promise<Disturb>;

  /** The rest is for the benchmark. */
  readonly bystander: { readonly title: string; readonly everyMs?: number; prepare(bot: Bot): Promise<Act> };
  /** Writes straight into the database, after which `orrery verify` may object. */
  furnish?(databaseUrl: string, bot: Bot): Promise<void>;
  /** The service whose memory, or whose tables, it is after. */
  readonly memoryOf?: string;
  readonly diskOf?: string;
  /** Anything else that it leaves behind, as in "30 matches". */
  leftOver?(databaseUrl: string): Promise<string>;
}

export async function addPassword(bot: Bot): Promise<string> {
  const username = `n${bot.playerId}`;
  await bot.ask(Identity, "addPassword", { username, password: PASSWORD });
  return username;
}

const rest = (ms: number, signal: AbortSignal) => sleep(ms, undefined, { signal }).catch(() => {});

/** Keeps so many going at once. */
export async function inFlight(count: number, signal: AbortSignal, act: Act, pauseMs = 0): Promise<void> {
  async function repeat(): Promise<void> {
    while (!signal.aborted)
      await rest(
        await act().then(
          () => pauseMs,
          () => 250,
        ),
        signal,
      );
  }
  const stopped = new Promise((resolve) => signal.addEventListener("abort", resolve));
  await Promise.race([Promise.all(Array.from({ length: count }, repeat)), stopped]);
}

/** Starts so many a second, whether or not the last have ended. */
export async function perSecond(rate: number, signal: AbortSignal, act: Act): Promise<void> {
  const startedAtMs = performance.now();
  for (let started = 0; !signal.aborted; await rest(10, signal)) {
    for (; started < ((performance.now() - startedAtMs) * rate) / 1000; started++) act().catch(() => {});
  }
}

/** Calls over HTTP from the neighbour's address, and discards the answer. It hangs up after ten seconds. */
export function send(bot: Bot, method: string, body: object, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const headers = { authorization: `Bearer ${bot.token}` };
    const patience = AbortSignal.any([signal, AbortSignal.timeout(10_000)]);
    const options = { method: "POST", headers, localAddress: NOISY_ADDRESS, signal: patience };
    request(`${bot.urls[0]}/api/${method}`, options, (answer) => {
      answer.resume().on("close", () => (answer.statusCode === 200 ? resolve() : reject(new Error("Refused"))));
    })
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}
