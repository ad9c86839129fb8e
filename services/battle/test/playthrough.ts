import type { Phone, PlayThrough } from "@orrery/e2e/engines/phone.ts";
import { Position } from "@orrery/protocol/battle/v1/cards";
import { expect } from "vitest";

const SEAL = "[data-card][data-playable=true]:has([data-seal=true])";
const FREE_SLOT = `.battle-slot:not(:has([data-unit])) [data-drop=${Position.ATTACK}]`;
/** No other card covers it. */
const LEFT_EDGE = { x: 0.2, y: 0.4 };

async function move(phone: Phone, gesture: () => Promise<void>): Promise<void> {
  const step = Number(await phone.attribute(".battle-stage", "data-step"));
  await gesture();
  await phone.sees(`.battle-stage[data-step="${step + 1}"]`);
}

/** The client times a long press on iOS alone, so the page is told that it is there, and that a mouse is a finger. */
function poseAsIos(): void {
  const { supports } = CSS;
  CSS.supports = (...query) => query[0] === "-webkit-touch-callout" || supports(...query);
  Object.defineProperty(PointerEvent.prototype, "pointerType", { get: () => "touch" });
}

async function studyCard(phone: Phone): Promise<void> {
  await phone.evaluate(poseAsIos);
  await phone.pointer.press(await phone.spotOf(SEAL, undefined, LEFT_EDGE));
  await phone.sees("dialog .battle-card");
  await phone.pointer.lift();
  await phone.inspect("battle-details", "dialog .battle-card");
  await phone.tap(".dialog-close");
  expect(await phone.shows(".battle-hand [aria-pressed=true]")).toBe(false);
}

async function dragSeal(phone: Phone): Promise<void> {
  const card = await phone.spotOf(SEAL, undefined, LEFT_EDGE);
  const slot = await phone.spotOf(".battle-slot:not(:has([data-unit]))", undefined, LEFT_EDGE);
  await phone.pointer.press(card);
  await phone.pointer.move({ x: card.x, y: card.y - 40 });
  await phone.sees(FREE_SLOT);
  await phone.pointer.move(slot);
  await phone.pointer.lift();
}

export const playThrough: PlayThrough = async (phone) => {
  await phone.inspect("battle-start", ".battle-starters .battle-glyph path");
  await phone.tap(".battle-more summary");
  await phone.tap("[name=seed]");
  await phone.keyboard.type("north star");
  await phone.tap("[type=submit]");
  await phone.inspect("battle-relics", ".battle-move");
  while (!(await phone.shows("[data-stage=travel]"))) await move(phone, () => phone.tap(".battle-move"));
  await phone.inspect("battle-map", ".battle-map");
  await move(phone, () => phone.tap("button.battle-node"));
  await phone.inspect("battle-fight", ".battle-hand .battle-glyph path");

  await move(phone, async () => {
    await phone.tap(SEAL, undefined, LEFT_EDGE);
    await phone.inspect("battle-summoning", ".battle-summon");
    await phone.tap(FREE_SLOT);
  });
  await move(phone, async () => {
    await phone.tap("[data-ready=true]");
    await phone.inspect("battle-aiming", ".battle-preview");
    await phone.tap("[data-side=enemy][data-drop]");
  });
  await move(phone, () => phone.tap("button", /^End turn/));
  await phone.sees(".battle-turn", /Turn 2/);
  await studyCard(phone);

  const hand = await phone.texts(".battle-hand [data-card] .battle-card-name");
  await phone.reload();
  await phone.sees(".battle-turn", /Turn 2/);
  expect(await phone.texts(".battle-hand [data-card] .battle-card-name")).toEqual(hand);
  await move(phone, () => dragSeal(phone));
  await phone.sees(".battle-slot [data-unit]");
};
