import type { Phone, PlayThrough } from "@orrery/e2e/engines/phone.ts";
import { expect } from "vitest";

/** The longest turns, so that none runs out on a busy machine. */
async function startAgainstBot(phone: Phone): Promise<void> {
  await phone.tap(".play-way", /^Play with friends/);
  await phone.tap("button", /^Change$/);
  for (const setting of [/^Plain$/, /^9$/, /^120/]) await phone.tap("dialog label", setting);
  await phone.inspect("runes-settings", "dialog");
  await phone.tap("dialog button", /^Save$/);
  await phone.tap("button", /^Add a bot/);
  await phone.inspect("runes-room", ".invitation-code");
  await phone.tap("button", /^Start the match$/);
}

export const playThrough: PlayThrough = async (phone) => {
  await phone.inspect("runes-home", ".play-way");
  await startAgainstBot(phone);
  for (const [index, element] of [/Fire/, /Water/].entries()) {
    await phone.sees(`.runes-arena[data-turn="${index + 1}"]`);
    await phone.tap(".runes-elements button", element);
    await phone.tap(".runes-frame");
    await phone.inspect(`runes-turn-${index + 1}`, "canvas[data-painter]");
    await phone.tap(".runes-confirm", /^Cast$/);
  }
  await phone.sees('.runes-arena[data-turn="3"]');
  await phone.reload();
  await phone.sees('.runes-arena[data-turn="3"]');

  await phone.tap("button", /^Match menu$/);
  await phone.inspect("runes-report", "dialog");
  await phone.tap("dialog button", /^Resign$/);
  await phone.tap(".dialog-actions .button-danger");
  expect(await phone.sees(".runes-verdict h2")).toBe("Defeat");
  await phone.inspect("runes-end", ".runes-verdict");
  await phone.tap("a", /^Watch the replay$/);
  await phone.tap("button", /^Next move$/);
  await phone.inspect("runes-replay", "canvas[data-painter]");
};
