import { StarterServiceDefinition as Game } from "@orrery/protocol/starter/v1/service";
import { OrreryClient } from "@orrery/sdk";
import { expect, onTestFinished, test } from "vitest";
import { Frames } from "../frames.ts";
import { countRules, sessionAfter } from "../match/count.fixtures.ts";
import { Pacer } from "../match/pacer.ts";
import { Chat } from "./chat.ts";

async function table() {
  let frames;
  const session = sessionAfter([], () => frames?.refresh());
  frames = new Frames({ bench: { session, pacer: new Pacer() }, site: {}, port: 0 });
  await frames.seat(2);
  onTestFinished(() => frames.close());
  const connect = (seat) => {
    const client = new OrreryClient({ url: `http://127.0.0.1:${frames.at(seat).port}`, token: "any" });
    onTestFinished(() => client.close());
    return client;
  };
  return { session, frames, connect };
}

test("a move whose answer is lost with the line is made once", async () => {
  const { session, frames, connect } = await table();
  const [client, { line }] = [connect(0), frames.at(0).gateway];
  await expect.poll(() => client.status).toBe("online");
  const { play } = session;
  session.play = (...move) => {
    play.apply(session, move);
    line.cutOff(true);
  };
  const answer = client.call(Game, "play", { turn: 1, move: { card: 2 } });
  await expect.poll(() => client.status).toBe("offline");
  line.cutOff(false);
  await expect(answer).resolves.toEqual({});
  expect(session.steps).toHaveLength(1);
});

test("latency delays a call", async () => {
  const { frames, connect } = await table();
  const client = connect(0);
  await client.call(Game, "getMatch", {});
  frames.at(0).gateway.line.delay(300);
  const startMs = performance.now();
  await client.call(Game, "getMatch", {});
  expect(performance.now() - startMs).toBeGreaterThan(290);
});

test("a view outlives rules that cannot show it, and a spectator cannot move", async () => {
  const { session, connect } = await table();
  const [client, seen] = [connect(undefined), []];
  client.watch(
    Game,
    "getMatch",
    {},
    { onView: ({ view }) => seen.push(view.prize), onRefusal: ({ code }) => seen.push(code) },
  );
  await expect(client.call(Game, "play", { turn: 1, move: {} })).rejects.toMatchObject({ code: "match_not_found" });
  session.useRules(countRules({ view: () => ({}) }));
  expect(session.fault.message).toContain("does not fit the contract");
  session.useRules(countRules({ view: () => ({ prize: 7, hand: [], places: [] }) }));
  await expect.poll(() => seen).toEqual([0, "unavailable", 7]);
});

test("a chat shows a line only in its channel, and hides who signed it", () => {
  const [chat, pack] = [new Chat(), { channel: "pack", canPost: true, signatures: ["wolf"] }];
  const post = { action: { $case: "post", value: { channel: "pack", text: "Tonight", signature: "" } } };
  chat.send("0", [pack], post);
  expect(() => chat.send("1", [], post)).toThrow("cannot write");
  const [inPack, inTown] = chat.view("1", [pack, { channel: "town", canPost: true }]).channels;
  expect(inPack.latest.lines).toMatchObject([{ text: "Tonight", authorId: "", signature: "wolf", mine: false }]);
  expect(inTown.latest.lines).toEqual([]);
});
