import assert from "node:assert/strict";
import { CredentialServiceDefinition as Credentials } from "@orrery/protocol/identity/v1/credentials";
import { Bot } from "../crowd/bot.ts";
import type { Activity } from "../crowd/games.ts";
import { withinOneHistory } from "../crowd/sitting.ts";
import { addPassword } from "../neighbours/neighbour.ts";
import { isServed } from "./is-served.ts";

/** A password is dear to hash, so the rounds are spaced out. */
const PAUSES = 30;

/** Two devices race for one code. Exactly one gets in, however often either has to ask again. */
async function opensOnce(devices: Bot[], owner: Bot, $case: string, value: string): Promise<void> {
  const signIn = (device: Bot) => device.ask(Credentials, "signInWith", { proof: { kind: { $case, value } } });
  const outcomes = await Promise.allSettled(devices.map(signIn));
  const seen = outcomes.map(({ value: opened, reason }) => opened?.playerId ?? reason.code);
  assert.deepEqual(new Set(seen), new Set([owner.playerId, "wrong_credentials"]));
}

/** A new guest moves to another phone, becomes a lasting account, and recovers it. */
export const accounts: Activity = {
  seats: 1,
  async play([bot], think) {
    if (!(await isServed(bot, Credentials, "listProviders"))) return;
    const [owner, ...devices] = ["owner", "phone", "tablet"].map((seed) => new Bot(bot.urls, seed));
    using _ = { [Symbol.dispose]: () => [owner, ...devices].map(({ client }) => client.close()) };
    await withinOneHistory(async () => {
      await owner.signUp();
      await opensOnce(devices, owner, "moveCode", (await owner.ask(Credentials, "createMoveCode")).code);
      await addPassword(owner);
      await opensOnce(devices, owner, "recoveryCode", (await owner.ask(Credentials, "createRecoveryCodes")).codes[0]);
    });
    for (let pause = 0; pause < PAUSES; pause++) await think();
  },
};
