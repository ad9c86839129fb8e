import { setTimeout as sleep } from "node:timers/promises";
import { isRefusal } from "@orrery/protocol";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { Random } from "@orrery/rules";
import { OrreryClient } from "@orrery/sdk";

/** Longer than any outage that a test causes. */
export const PATIENCE_MS = 300_000;

/** A player who uses only the public door, and keeps its own record of what it was told. */
export class Bot {
  /** Every command that was confirmed, with its answer. */
  readonly confirmed = [];
  /** The coins that games have said it earned. */
  promised = 0;
  readonly client: OrreryClient;
  readonly random: Random;
  playerId = "";

  constructor(urls: readonly string[], seed: string) {
    this.client = new OrreryClient({ url: urls });
    this.random = new Random(seed);
  }

  async signUp(): Promise<this> {
    const { playerId, token } = await this.ask(Identity, "createGuest", { displayName: "Bot" });
    this.playerId = playerId;
    this.client.setToken(token);
    return this;
  }

  async ask(service, method, request = {}, commandId = crypto.randomUUID()) {
    for (;;) {
      try {
        return await this.client.call(service, method, request, { commandId, timeoutMs: PATIENCE_MS });
      } catch (error) {
        if (!isRefusal(error, "rate_limited")) throw Object.assign(error, { message: `${method}: ${error.message}` });
        await sleep(500);
      }
    }
  }

  async command(service, method, request = {}) {
    const commandId = crypto.randomUUID();
    const answer = await this.ask(service, method, request, commandId);
    this.confirmed.push({ service, method, request, commandId, answer });
    return answer;
  }

  /** Follows a live method. `until` gives the first view, the present one included, that passes a test. */
  follow(service, method, request = {}) {
    let [latest, refusal] = [undefined, undefined];
    let changed = Promise.withResolvers<void>();
    const wake = () => {
      changed.resolve();
      changed = Promise.withResolvers();
    };
    const stop = this.client.watch(service, method, request, {
      onView(view) {
        latest = view;
        wake();
      },
      onRefusal(error) {
        if (error.code !== "unavailable") refusal = error;
        wake();
      },
    });
    async function until(passes) {
      const giveUpAtMs = Date.now() + PATIENCE_MS;
      while (!(latest && passes(latest))) {
        if (refusal) throw refusal;
        if (Date.now() > giveUpAtMs) throw new Error(`${method} ${JSON.stringify(request)} is stuck.`);
        const timer = setTimeout(wake, PATIENCE_MS);
        await changed.promise;
        clearTimeout(timer);
      }
      return latest;
    }
    return { until, [Symbol.dispose]: stop };
  }
}
