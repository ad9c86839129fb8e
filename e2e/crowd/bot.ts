import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { isRefusal } from "@orrery/protocol";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { Random } from "@orrery/rules";
import { OrreryClient } from "@orrery/sdk";
import { sitting, stopIfAborted, withinOneHistory } from "./sitting.ts";

/** Longer than any outage that a test causes. */
export const PATIENCE_MS = 300_000;

/** A player who uses only the public API, and keeps its own record of what it was told. */
export class Bot {
  /** Every command that was confirmed, with its answer. */
  readonly confirmed = [];
  /** The coins that games have said it earned, by their cause in the ledger. */
  promised = new Map<string, number>();
  /** The achievements that games have said it qualifies for, by their reason in the ledger. */
  feats = new Set<string>();
  /** What it was sent in a match that the match's end showed to be a secret. */
  readonly leaks: string[] = [];
  /** The record of its latest match, as the search for leaks was given it. */
  lastMatch;
  /** The record of its latest `Stakeout`. */
  lastSighting;
  /** Someone with no part in its next match, who will try to learn the secrets. Unset when nobody does. */
  onlooker: Bot | undefined;
  /** The calls that have no answer yet. */
  readonly unanswered = new Set<Promise<unknown>>();
  readonly client: OrreryClient;
  readonly random: Random;
  readonly #patienceMs: number;
  readonly urls: readonly string[];
  playerId = "";
  token = "";

  constructor(urls: readonly string[], seed: string, patienceMs = PATIENCE_MS) {
    this.urls = urls;
    this.#patienceMs = patienceMs;
    this.client = new OrreryClient({ url: urls });
    this.random = new Random(seed);
  }

  async signUp(): Promise<this> {
    const { playerId, token } = await this.ask(Identity, "createGuest", { displayName: "Bot" });
    this.playerId = playerId;
    this.token = token;
    this.client.setToken(token);
    return this;
  }

  async ask(service, method, request = {}, commandId = crypto.randomUUID()) {
    for (;;) {
      stopIfAborted();
      const call = this.client.call(service, method, request, { commandId, timeoutMs: this.#patienceMs });
      this.unanswered.add(call);
      try {
        return await call.finally(() => this.unanswered.delete(call));
      } catch (error) {
        if (!isRefusal(error, "rate_limited")) throw Object.assign(error, { message: `${method}: ${error.message}` });
        await sleep(500);
      }
    }
  }

  async command(service, method, request = {}) {
    const commandId = crypto.randomUUID();
    const send = async () => {
      const answer = await this.ask(service, method, request, commandId);
      this.confirmed.push({ service, method, request, commandId, answer });
      return answer;
    };
    return withinOneHistory(send);
  }

  /** In a resumed match, its surviving command of that method whose request has these fields. */
  earlier(method: string, fields = {}) {
    const hasFields = (request) =>
      Object.entries(fields).every(([name, value]) => isDeepStrictEqual(request[name], value));
    const commands = sitting.getStore()?.earlier?.get(this);
    return commands?.find((command) => command.method === method && hasFields(command.request));
  }

  /** A command that a resumed match must not send again. `fields` tell it from the match's others of that method. */
  async once(service, method, request = {}, fields = {}) {
    return this.earlier(method, fields)?.answer ?? this.command(service, method, request);
  }

  qualify(feats?: { reasons: readonly string[] }): void {
    stopIfAborted();
    for (const reason of feats?.reasons ?? []) this.feats.add(reason);
  }

  promise(cause: string, coins: number): void {
    stopIfAborted();
    if (coins > 0) this.promised.set(cause, (this.promised.get(cause) ?? 0) + coins);
  }

  searchForLeaks<Match>(leaksIn: (match: Match) => string[], match: Match): void {
    stopIfAborted();
    this.lastMatch = match;
    this.leaks.push(...new Set(leaksIn(match)));
  }

  /** Follows a live method. `until` gives the first view, the present one included, that passes a test. */
  follow(service, method, request = {}, onView = (_view) => {}) {
    stopIfAborted();
    const patienceMs = this.#patienceMs;
    let heardAtMs = 0;
    let [latest, refusal] = [undefined, undefined];
    let changed = Promise.withResolvers<void>();
    const wake = () => {
      changed.resolve();
      changed = Promise.withResolvers();
    };
    const stop = this.client.watch(service, method, request, {
      onView(view) {
        [latest, heardAtMs] = [view, Date.now()];
        onView(view);
        wake();
      },
      onRefusal(error) {
        if (error.code !== "unavailable") refusal = error;
        wake();
      },
    });
    const signal = sitting.getStore()?.signal;
    const end = () => {
      signal?.removeEventListener("abort", end);
      stop();
      wake();
    };
    signal?.addEventListener("abort", end);
    async function until(passes) {
      const askedAtMs = Date.now();
      while (!(latest && passes(latest))) {
        stopIfAborted();
        if (refusal) throw refusal;
        const leftMs = Math.max(askedAtMs, heardAtMs) + patienceMs - Date.now();
        if (leftMs <= 0) throw new Error(`${method} ${JSON.stringify(request)} is stuck.`);
        const timer = setTimeout(wake, leftMs);
        await changed.promise;
        clearTimeout(timer);
      }
      return latest;
    }
    return { until, [Symbol.dispose]: end };
  }
}
