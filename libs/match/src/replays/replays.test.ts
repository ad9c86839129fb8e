import { createHash } from "node:crypto";
import { setImmediate as turnOfTheLoop } from "node:timers/promises";
import { ReplayCursor, Viewpoint } from "@orrery/protocol/platform/v1/replay";
import { framesOf, holdersAt, pageOfMove } from "@orrery/sdk";
import { expect, test, vi } from "vitest";
import { MAX_EVENTS, MAX_WAITING_JOBS } from "./limits.ts";
import { Replays } from "./replays.ts";

const text = { encode: (frame) => ({ finish: () => new TextEncoder().encode(frame) }) };
const ADA = { playerId: "ada" };
const VISITOR = { playerId: "" };

/** Two players take turns to add one to a count that only they see. A move is two events. */
function table({ moves = 70, game = {}, secret = "one" } = {}) {
  const rules = {
    initial: { counts: [0, 0], players: [], over: false },
    evolve: (state, { seat, ...event }) =>
      seat === undefined
        ? { ...state, ...event }
        : { ...state, counts: state.counts.with(seat, state.counts[seat] + 1) },
  };
  const running = [{ atMs: 0, event: { players: ["ada", "gone"] } }];
  for (let atMs = 1; atMs <= moves; atMs++) {
    running.push({ atMs, event: { seat: atMs % 2 } }, { atMs, event: { players: ["ada", "bo"] } });
  }
  const logs = { running, done: [...running, { atMs: moves, event: { over: true } }] };
  let edition = 0;
  const service = {
    describeReplayFrames: () => {},
    streams: () => ({ read: async () => edition, execute: async () => edition++ }),
    keyedHash: () => createHash("sha256").update(secret).digest(),
  };
  const history = vi.fn(async function* (id) {
    yield* logs[id];
  });
  const read = async (id) => (logs[id] ?? []).reduce((state, { event }) => rules.evolve(state, event), rules.initial);
  const open = async (id) => ({ state: await read(id), rules, complete: (_, frame) => frame });
  const fullView = vi.fn(({ counts }) => counts.join());
  const replays = new Replays(
    service,
    {
      definition: { kind: "match" },
      rulebook: { latest: { rules } },
      open,
      history,
      length: async (id) => logs[id].length,
    },
    {
      frame: text,
      isOver: ({ over }) => over,
      seats: ({ players }) => players,
      seatView: ({ counts }, seat) => `${counts[seat]}`,
      fullView,
      ...game,
    },
  );
  const ask = async (id, caller, cursor = {}) =>
    (await replays.page({ id, cursor: ReplayCursor.create(cursor) }, caller)).page;
  return { ask, withdraw: replays.handlers.withdrawReplayLinks, fullView, history };
}

const shown = (page) => framesOf(page).map((frame) => new TextDecoder().decode(frame));
const refusalOf = (asked) => asked.then(undefined, ({ code, message }) => ({ code, message }));

test("each page starts on the last frame of the one before, and the last ends the match", async () => {
  const { ask } = table({ game: { chapter: ({ counts }) => Math.floor(counts[0] / 15) } });
  const pages = await Promise.all([0, 1, 2].map((page) => ask("done", ADA, { page })));
  expect(pages.map(shown).map((frames) => [frames.length, frames[0], frames.at(-1)])).toEqual([
    [33, "0,0", "16,16"],
    [33, "16,16", "32,32"],
    [7, "32,32", "35,35"],
  ]);
  expect(pages[0]).toMatchObject({ moves: 70, playerIds: ["ada", "bo"], chapters: [30, 60] });
  expect([0, 1, 32, 33, 70].map(pageOfMove)).toEqual([0, 0, 0, 1, 2]);
});

test("a seat sees its own view, and a move that it did not see is an empty delta", async () => {
  const page = await table({ moves: 4 }).ask("done", ADA, { viewpoint: Viewpoint.SEAT, seat: 1 });
  expect(shown(page)).toEqual(["0", "1", "1", "2", "2"]);
  expect(page.deltas.map(({ length }) => length === 0)).toEqual([false, true, false, true]);
});

test("a seat is its first holder's until the move in which it changes hands", async () => {
  const page = await table().ask("done", ADA, { page: 2 });
  expect([0, 1, 70].map((move) => holdersAt(page, move).join())).toEqual(["ada,gone", "ada,bo", "ada,bo"]);
});

test("a running match, a stranger's and one that never was get the same refusal, whatever is asked", async () => {
  const { ask } = table();
  const unknown = await refusalOf(ask("never", ADA));
  expect(unknown.code).toBe("replay_not_found");
  for (const cursor of [{}, { page: 99 }, { viewpoint: Viewpoint.SEAT, seat: 9 }]) {
    expect(await refusalOf(ask("running", ADA, cursor))).toEqual(unknown);
    expect(await refusalOf(ask("done", { playerId: "eve" }, cursor))).toEqual(unknown);
    expect(await refusalOf(ask("done", VISITOR, cursor))).toEqual(unknown);
  }
});

test("whoever held a seat gets a link that opens for anyone, on this installation alone", async () => {
  const { ask } = table();
  const { shareId } = await ask("done", { playerId: "gone" });
  expect(shown(await ask(shareId, VISITOR))[1]).toBe("0,1");
  expect(Buffer.from(shareId, "hex").includes("done")).toBe(false);
  const altered = (shareId[0] === "0" ? "1" : "0") + shareId.slice(1);
  await expect(ask(altered, VISITOR)).rejects.toMatchObject({ code: "replay_not_found" });
  await expect(table({ secret: "two" }).ask(shareId, VISITOR)).rejects.toMatchObject({ code: "replay_not_found" });
});

test("a link that 0.1.0 gave out opens until one who held a seat withdraws it, and then only a new one does", async () => {
  const { ask, withdraw } = table({ game: { spectatorView: () => "" } });
  const old = "cd1883a4b9ad022f7fb57c263ff2dd2e";
  const EVE = { playerId: "eve" };
  await expect(withdraw({ id: old }, EVE)).rejects.toMatchObject({ code: "replay_not_found" });
  expect(await ask(old, EVE)).toMatchObject({ shareId: old, canWithdraw: false });

  await withdraw({ id: old }, { playerId: "gone" });
  for (const caller of [VISITOR, EVE])
    await expect(ask(old, caller)).rejects.toMatchObject({ code: "replay_not_found" });
  const { shareId, canWithdraw } = await ask(old, ADA);
  expect([canWithdraw, (await ask(shareId, VISITOR)).moves]).toEqual([true, 70]);
});

test("a sealed replay says so to its players alone", async () => {
  const { ask } = table({ game: { isSealed: async () => true } });
  await expect(ask("done", ADA)).rejects.toMatchObject({ code: "replay_sealed" });
  await expect(ask("done", { playerId: "eve" })).rejects.toMatchObject({ code: "replay_not_found" });
});

test.each([
  [{ moves: 64 }, { page: 2 }, "invalid_page"],
  [{}, { viewpoint: Viewpoint.SEAT, seat: 2 }, "invalid_viewpoint"],
  [{}, { viewpoint: Viewpoint.SPECTATOR }, "invalid_viewpoint"],
])("%o at %o is refused with %s", async (options, cursor, code) => {
  await expect(table(options).ask("done", ADA, cursor)).rejects.toMatchObject({ code });
});

test("a match that is too long is refused before its history is read", async () => {
  const { ask, history } = table({ moves: MAX_EVENTS / 2 });
  await expect(ask("done", ADA)).rejects.toMatchObject({ code: "replay_too_long" });
  expect(history).not.toHaveBeenCalled();
});

test("a page is drawn once, however many ask for it", async () => {
  const { ask, fullView } = table();
  await Promise.all(Array.from({ length: 3 * MAX_WAITING_JOBS }, () => ask("done", ADA, { page: 2 })));
  await ask("done", ADA, { page: 2 });
  expect(fullView).toHaveBeenCalledTimes(7);
});

test("a flood of different pages is turned away, and may ask again", async () => {
  const { ask } = table({ moves: 32 * (MAX_WAITING_JOBS + 1) });
  const asked = Array.from({ length: MAX_WAITING_JOBS + 1 }, (_, page) => refusalOf(ask("done", ADA, { page })));
  expect((await Promise.all(asked)).flatMap(({ code }) => code ?? [])).toEqual(["rate_limited"]);
  expect(shown(await ask("done", ADA, { page: MAX_WAITING_JOBS }))).toHaveLength(33);
});

test("other work gets its turn while a costly page is drawn", async () => {
  const order = [];
  function fullView() {
    for (const until = performance.now() + 5; performance.now() < until; );
    order.push("frame");
    void turnOfTheLoop().then(() => order.push("other"));
    return "";
  }
  await table({ moves: 2, game: { fullView } }).ask("done", ADA);
  expect(order.slice(0, 4)).toEqual(["frame", "other", "frame", "other"]);
});
