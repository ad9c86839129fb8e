import { once } from "node:events";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "./failure.ts";
import type { KeptProcess } from "./kept-process.ts";

const LINK_TIMEOUT_MS = 60_000;
const LINK_POLL_MS = 50;

interface Gateway {
  readonly url: string;
  readonly label: string;
  readonly process: KeptProcess;
}

/** Waits until a gateway has reached every service. */
export async function linked({ url, label, process }: Gateway): Promise<void> {
  const signal = AbortSignal.timeout(LINK_TIMEOUT_MS);
  // An import of node:http would load all of `fetch` too, at the start of every command.
  const { get } = globalThis.process.getBuiltinModule(url.startsWith("https:") ? "node:https" : "node:http");
  let answer = "no answer";
  while (!process.isStopped) {
    if (signal.aborted) throw new Failure(`${label} could not reach every service: ${answer}`);
    try {
      // Its certificate is for its public name, and this question holds no secret.
      const request = get(`${url}/status`, { signal, agent: false, rejectUnauthorized: false });
      const [response] = await once(
        request.on("error", () => {}),
        "response",
      );
      answer = await text(response);
      if (!Object.values(JSON.parse(answer).replicas).includes(0)) return;
    } catch {
      // It is restarting.
    }
    await sleep(LINK_POLL_MS);
  }
}
