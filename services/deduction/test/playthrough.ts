import type { Phone, PlayThrough } from "@orrery/e2e/engines/phone.ts";
import { expect } from "vitest";

const MAIN_BUTTON = ".lyc-prompt .button-primary";
const SEAT = ".lyc-seat[aria-disabled=false]";

/** The roles of a first game ask only for seats, and no clock runs out. */
async function startAmongBots(phone: Phone): Promise<void> {
  await phone.tap(".play-way", /^Play with friends/);
  await phone.tap("button", /^Change$/);
  await phone.tap("dialog label", /^A day per step/);
  await phone.inspect("lycantyr-settings", "dialog");
  await phone.tap("dialog button", /^Save$/);
  await phone.tap("button", /^Add \d+ bots$/);
  await phone.inspect("lycantyr-room", ".invitation-code");
  await phone.tap("button", /^Start the match$/);
}

async function peekAtCard(phone: Phone): Promise<string> {
  await phone.tap(".lyc-turning-card");
  return phone.sees(".lyc-turning-card:has(.lyc-card-camp) .lyc-card-name");
}

/** Answers every question of the step, and waits for the bots to close it. */
async function playStep(phone: Phone): Promise<void> {
  const step = await phone.attribute(".lyc-bar", "data-step");
  for (let isLast = false; !isLast; ) {
    if (await phone.shows(SEAT)) await phone.tap(SEAT);
    isLast = (await phone.sees(MAIN_BUTTON)) !== "Next";
    await phone.tap(MAIN_BUTTON);
  }
  await phone.sees(`.lyc-ending, .lyc-bar:not([data-step="${step}"])`);
}

/** False if the player dies before the first lynch. */
async function playUntilVerdict(phone: Phone): Promise<boolean> {
  for (;;) {
    while (await phone.shows("dialog")) {
      await phone.inspect("lycantyr-dawn", "dialog");
      await phone.tap("dialog .button-primary");
    }
    if (!(await phone.shows(MAIN_BUTTON))) return false;
    const isLynch = await phone.shows(".lyc-bar h2", /^Lynch$/);
    if (isLynch) await phone.inspect("lycantyr-vote", MAIN_BUTTON);
    await playStep(phone);
    if (isLynch) return true;
  }
}

async function playMatch(phone: Phone): Promise<boolean> {
  await startAmongBots(phone);
  await phone.inspect("lycantyr-welcome", ".lyc-turning-card");
  const role = await peekAtCard(phone);
  await phone.tap("dialog .button-primary");
  await phone.inspect("lycantyr-night", MAIN_BUTTON);

  await phone.reload();
  await phone.tap(".lyc-tab-card");
  expect(await peekAtCard(phone)).toBe(role);
  await phone.inspect("lycantyr-card", "dialog");
  await phone.tap(".dialog-close");
  await phone.tap(".lyc-tabs button", /^Chat/);
  await phone.inspect("lycantyr-chat", ".lyc-pane-chat");
  await phone.tap(".lyc-tabs button", /^Village/);
  return playUntilVerdict(phone);
}

export const playThrough: PlayThrough = async (phone) => {
  await phone.inspect("lycantyr-home", ".play-menu");
  // The wolves choose their first victim by chance.
  while (!(await playMatch(phone))) await phone.visit("/deduction");
  await phone.inspect("lycantyr-after-vote", ".lyc-ending, .lyc-bar");
};
