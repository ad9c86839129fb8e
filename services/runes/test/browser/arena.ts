import { button } from "@orrery/e2e/browser/helpers/player.ts";
import { settled } from "@orrery/e2e/browser/helpers/taps.ts";
import { applyDelta } from "@orrery/protocol/apply-delta";
import { ClientFrame, ServerFrame } from "@orrery/protocol/platform/v1/socket";
import { GetMatchResponse } from "@orrery/protocol/runes/v1/runes";
import type { Page } from "@orrery/testkit/browser";

const isPhone = (page: Page): boolean => page.viewportSize().width < 760;

/** Where a cell is on the screen, by the arena's wall. */
export async function placeOf(page: Page, cell: number, size: number) {
  const wall = await page.locator(".runes-wall").evaluate((rect) => rect.getBoundingClientRect().toJSON());
  const side = wall.width / size;
  return { x: wall.x + ((cell % size) + 0.5) * side, y: wall.y + (Math.floor(cell / size) + 0.5) * side };
}

/** Through the field's locator, which waits if a view arrives at that moment and the screen holds taps again. */
export async function pickCell(page: Page, cell: number, size: number): Promise<void> {
  await settled(page);
  const field = page.locator(".runes-frame");
  const [{ x, y }, corner] = await Promise.all([placeOf(page, cell, size), field.boundingBox()]);
  const position = { x: x - corner.x, y: y - corner.y };
  await (isPhone(page) ? field.tap({ position }) : field.click({ position }));
}

export async function aim(page: Page, element: string, cell: number, size: number): Promise<void> {
  await button(page.locator(".runes-elements"), element).click();
  await pickCell(page, cell, size);
}

export function confirm(page: Page): Promise<void> {
  return page.locator(".runes-confirm").click();
}

export function untilTurn(page: Page, turn: number): Promise<void> {
  return page.locator(`.runes-arena[data-turn="${turn}"]`).waitFor();
}

export interface Wiretap {
  /** Every view of the match that the page was sent, with the deltas applied. */
  readonly views: GetMatchResponse[];
  /** All else that it was sent, as text, but for the spell book. */
  readonly rest: string[];
}

/** Reads the frames of every socket that the page opens from now on. */
export function tap(page: Page): Wiretap {
  const heard: Wiretap = { views: [], rest: [] };
  page.on("websocket", (socket) => {
    const watches = new Map<number, { method: string; body?: Uint8Array }>();
    const calls = new Map<number, string>();
    socket.on("framesent", ({ payload }) => {
      const { message } = ClientFrame.decode(payload as Buffer);
      if (message?.$case === "watch") watches.set(message.value.id, { method: message.value.method });
      if (message?.$case === "call") calls.set(message.value.id, message.value.method);
    });
    socket.on("framereceived", ({ payload }) => {
      const { views, answers } = ServerFrame.decode(payload as Buffer);
      const others = answers.filter(({ id }) => !calls.get(id)?.endsWith("/GetSpellBook"));
      heard.rest.push(Buffer.from(ServerFrame.encode(ServerFrame.create({ answers: others })).finish()).toString());
      for (const { id, update } of views) {
        const watch = watches.get(id);
        if (!update || update.$case === "refusal") continue;
        watch.body = update.$case === "whole" ? update.value : applyDelta(watch.body, update.value);
        if (watch.method.endsWith("RunesService/GetMatch"))
          heard.views.push(GetMatchResponse.decode(Buffer.from(watch.body)));
        else heard.rest.push(Buffer.from(watch.body).toString());
      }
    });
  });
  return heard;
}
