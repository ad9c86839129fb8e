import assert from "node:assert/strict";
import { fromBinary, toJson } from "@bufbuild/protobuf";
import { encodeFields, methodPath } from "@orrery/protocol";
import { loadDescriptors } from "@orrery/protocol/descriptors";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { Bot } from "../crowd/bot.ts";
import { answerTo, type Call, describeMethod, type Recording } from "./recording.ts";
import type { Stage } from "./stage.ts";

const PATIENCE_MS = 30_000;

/** Makes the players of a recording, and writes down calls with their answers. */
export class Recorder implements Disposable {
  readonly recording: Recording = { contracts: loadDescriptors(), tokens: {}, calls: [] };
  readonly stage: Stage;
  part: Call["part"] = "view";
  readonly #names = new Map<Bot, string>();

  constructor(stage: Stage) {
    this.stage = stage;
  }

  async player(name: string): Promise<Bot> {
    const bot = new Bot(this.stage.platform.gatewayUrls, name, PATIENCE_MS);
    const { playerId, token } = await bot.ask(Identity, "createGuest", { displayName: name });
    bot.playerId = playerId;
    bot.client.setToken(token);
    this.recording.tokens[name] = token;
    this.#names.set(bot, name);
    return bot;
  }

  async orrery(...args: string[]): Promise<void> {
    const { code, stdout, stderr } = await this.stage.platform.orrery(...args);
    assert.equal(code, 0, stdout + stderr);
  }

  read(bot: Bot, service, method: string, request = {}, only: string[] | undefined = undefined): Promise<void> {
    return this.#note(bot, { service, method, request, only });
  }

  command(bot: Bot, service, method: string, request = {}, only: string[] | undefined = undefined): Promise<void> {
    return this.#note(bot, { service, method, request, only, commandId: crypto.randomUUID() });
  }

  /** The last command of each method that the players have sent, and each that was refused. */
  async repeatCommands(): Promise<void> {
    const last = new Map();
    for (const bot of this.#names.keys()) {
      for (const sent of bot.confirmed) last.set(`${sent.service.name} ${sent.method} ${sent.refusal}`, [bot, sent]);
    }
    for (const [bot, sent] of last.values()) await this.#note(bot, sent);
  }

  async #note(bot: Bot, { service, method: name, request: fields, commandId, only, refusal }: Record<string, never>) {
    const method = methodPath(service, service.methods[name]);
    const { input } = describeMethod(this.recording.contracts, method);
    const request = toJson(input, fromBinary(input, encodeFields(service.methods[name].requestType, fields)));
    const { part, stage } = this;
    const call = { part, method, player: this.#names.get(bot), atMs: stage.nowMs, request, commandId, only };
    const answer = await answerTo(call, this.recording, stage.platform.gatewayUrls[0]);
    assert.equal(answer.refusal, refusal, `${method} was refused with ${answer.refusal}`);
    this.recording.calls.push({ ...call, answer });
  }

  [Symbol.dispose](): void {
    for (const { client } of this.#names.keys()) client.close();
  }
}
