import { once } from "node:events";
import * as http from "node:http";
import * as https from "node:https";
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
  const { get } = url.startsWith("https:") ? https : http;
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
      if (response.statusCode === 200) return;
    } catch {
      // It is restarting.
    }
    await sleep(LINK_POLL_MS);
  }
}
