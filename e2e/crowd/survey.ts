import { setTimeout as sleep } from "node:timers/promises";
import { loadDescriptors, policyOf } from "@orrery/protocol/descriptors";
import { Access, Role } from "@orrery/protocol/platform/v1/options";

const READS = /^(Get|List|Check|Preview|Find)/;
const PATIENCE_MS = 300_000;
const ANSWER_WITHIN_MS = 20_000;

/** Taken from the contracts, so that a method is searched for leaks from the day it is added. */
const METHODS = [...loadDescriptors().files]
  .flatMap(({ services }) => services.flatMap(({ methods }) => methods))
  .filter((method) => {
    const { access, role } = policyOf(method);
    return READS.test(method.name) && [Access.PLAYER, Access.ANYONE].includes(access) && role === Role.UNSPECIFIED;
  });

/** Answers and refusals as JSON, by a short name such as `lobby GetRoom`. */
export type Survey = Record<string, object>;

export interface Surveyor {
  readonly urls: readonly string[];
  readonly token: string;
}

async function read({ urls, token }: Surveyor, path: string, request: object) {
  const init = { method: "POST", headers: { authorization: `Bearer ${token}` }, body: JSON.stringify(request) };
  const giveUpAtMs = Date.now() + PATIENCE_MS;
  for (let attempt = 0; Date.now() < giveUpAtMs; attempt++) {
    const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
    const answer = await fetch(`${urls[attempt % urls.length]}/api/${path}`, { ...init, signal })
      .then((response) => response.json())
      .catch(() => ({ code: "unavailable" }));
    // It would pass for an answer that held nothing, and make the next look like a leak.
    if (answer.code === "internal") throw new Error(`${path} failed: ${answer.message}`);
    if (!["unavailable", "rate_limited"].includes(answer.code)) return answer;
    await sleep(300);
  }
  throw new Error(`${path} is stuck.`);
}

/** Reads all that a player can from every service, filling each request with those of the `known` fields that it has. */
export async function survey(surveyor: Surveyor, known: Record<string, unknown>): Promise<Survey> {
  const answers: Survey = {};
  async function ask({ parent, name, input }, extra = {}, label = "") {
    const fields = input.fields.filter(({ jsonName }) => jsonName in known);
    const request = { ...Object.fromEntries(fields.map(({ jsonName }) => [jsonName, known[jsonName]])), ...extra };
    const answer = await read(surveyor, `${parent.typeName}/${name}`, request);
    answers[`${parent.typeName.split(".")[1]} ${name}${label}`] = answer;
    return answer;
  }

  async function explore(method) {
    const { chat } = await ask(method);
    for (const { channel, latest } of chat?.channels ?? []) {
      const cursor = { channel, beforeLineId: latest.lines?.at(-1)?.lineId };
      await ask(method.parent.method.getChatHistory, { cursor }, ` ${channel}`);
    }
  }

  await Promise.all(METHODS.map(explore));
  answers.export = await read(surveyor, "export", {});
  return answers;
}
