import { Chat, Statement } from "@orrery/protocol/deduction/v1/play";
import { expect, test } from "vitest";
import { Game } from "../../test/game.ts";
import { toPlayer } from "../../test/rules.ts";
import { channelsFor } from "./chats.ts";
import { MAX_PHRASES_PER_STEP } from "./moves.ts";

const cast = { wolf: "LG_STANDARD", bokor: "VAUDOU_LG", leader: "MENEUR", adept: "OCCULTISTE" };
const morning = () => new Game(cast, { villagers: 4 }).night("wolf attack ann");
const channel = (game, name, chat) => channelsFor(game.play.state, name).find((each) => each.channel === chat);
const who = (game, may) => [...game.names, "spectator"].filter(may).join(" ");
const writers = (game, chat) => who(game, (name) => channel(game, name, chat)?.canPost);
/** Of a line that was typed at that time. */
const readers = (game, chat, atMs = game.play.nowMs) =>
  who(game, (name) => channel(game, name, chat) && (channel(game, name, chat).fromMs ?? 0) <= atMs);
const say = (game, playerId, chat, statement, signedAs = "~bob") =>
  game.answer({
    type: "Say",
    playerId,
    step: game.step.number,
    chat: Chat[chat],
    statement: Statement.create(statement),
    signedAs,
  });

const LIVING = "wolf bokor leader adept bob cat dan";
const EVERYONE = "wolf bokor leader adept ann bob cat dan spectator";

test.each([
  ["square", LIVING, "", EVERYONE, undefined],
  ["tavern", LIVING, LIVING, EVERYONE, expect.arrayContaining(["~bob", "~nobody"])],
  ["pack", "wolf bokor", "wolf bokor", "wolf bokor", undefined],
  ["sect", "leader adept", "leader adept", "leader adept", [""]],
  ["dead", "ann", "ann", "ann", undefined],
])(
  "the %s chat has its own writers by day and by night, readers and signatures",
  (chat, byDay, byNight, reading, signed) => {
    const game = morning();
    const { signatures } = channel(game, byDay.split(" ")[0], chat);
    expect([writers(game, chat), readers(game, chat), signatures]).toEqual([byDay, reading, signed]);
    expect(writers(game.until("NIGHT_ACTIONS"), chat)).toBe(byNight);
  },
);

test("a phrase in the tavern is signed with any listed pseudo, and nothing else tells who said it", () => {
  const game = morning();
  const accusation = { claim: "CLAIM_ACCUSE", seats: [0] };
  for (const name of ["bokor", "bob"]) say(game, name, "TAVERN", accusation);
  const [first, second] = game.view().chats[1].lines;
  expect([first.signature, second.signature]).toEqual([{ pseudo: "~bob" }, { pseudo: "~bob" }]);
  expect(say(game, "wolf", "TAVERN", accusation, "Zorro")).toBe("invalid_signature");
  expect(say(game, "wolf", "UNSPECIFIED", accusation)).toBe("invalid_chat");
});

test("a role claimed in the square stays on the seat while it seems alive, and one claimed elsewhere does not", () => {
  const game = morning().says("bob role meneur");
  for (const chat of ["TAVERN", "PACK"]) say(game, "wolf", chat, { claim: "CLAIM_ROLE", family: "FAMILY_GARDE" });
  expect(["bob", "wolf"].map((name) => game.seat(name).claimed)).toEqual(["FAMILY_MENEUR", "FAMILY_UNSPECIFIED"]);
  expect(game.vote("cat lynch bob").seat("bob").claimed).toBe("FAMILY_UNSPECIFIED");
});

test("a recruit does not read what the pack said before, and a dead wolf reads nothing of it", () => {
  const game = new Game(cast);
  const before = game.play.nowMs;
  say(game, "wolf", "PACK", { claim: "CLAIM_TARGET", seats: [4] });
  game.dusk("wolf attack ann").close("bokor corrupt ann");
  expect([readers(game, "pack", before), game.view("ann").chats[2].lines]).toEqual(["wolf bokor", []]);
  const after = game.play.nowMs;
  expect(readers(game.vote("bob lynch wolf"), "pack", after)).toBe("bokor ann");
});

test("a reissued seat keeps its history, and its last holder loses even the square", () => {
  const game = morning();
  const held = channelsFor(game.play.state, "wolf");
  game.answer(toPlayer(0, "phone"));
  expect(["phone", "wolf"].map((name) => channelsFor(game.play.state, name))).toEqual([held, []]);
});

test("the end opens every chat to be read, and the square to the dead", () => {
  const game = morning();
  game.vote("bob lynch cat").night("wolf attack bob", "leader sacrifice dan");
  expect([readers(game, "sect", 0), writers(game, "square"), writers(game, "pack")]).toEqual([
    EVERYONE,
    game.names.join(" "),
    "",
  ]);
});

test("set phrases follow the same rules, must be well formed, and are rationed", () => {
  const game = morning();
  const accusation = { claim: "CLAIM_ACCUSE", seats: [0] };
  expect(say(game, "ann", "SQUARE", accusation)).toBe("chat_closed");
  for (const wrong of [
    { seats: [] },
    { seats: [99] },
    { seats: [0, 1] },
    { pseudo: "hello" },
    { family: "FAMILY_GARDE" },
    { claim: "CLAIM_DISPUTE" },
    { witness: 1 },
    { reason: "REASON_RECORD", witness: 99 },
    { claim: "CLAIM_UNSPECIFIED" },
  ]) {
    expect(say(game, "bob", "SQUARE", { ...accusation, ...wrong })).toBe("invalid_statement");
  }
  for (let said = 0; said < MAX_PHRASES_PER_STEP; said++)
    expect(say(game, "bob", "SQUARE", accusation)).toBeUndefined();
  expect(say(game, "bob", "SQUARE", accusation)).toBe("too_many_phrases");
  expect(game.view().chats[0].lines[0]).toMatchObject({ signature: { seat: "bob" }, statement: { seats: ["wolf"] } });
});
