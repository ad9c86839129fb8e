import { Chat, Statement } from "@orrery/protocol/deduction/v1/play";
import { expect, test } from "vitest";
import { Game } from "../testing/game.ts";
import { addressLine, mayReadLine } from "./chats.ts";
import { MAX_PHRASES_PER_STEP } from "./moves.ts";

const cast = { wolf: "LG_STANDARD", bokor: "VAUDOU_LG", leader: "MENEUR", adept: "OCCULTISTE" };
const morning = () => new Game(cast, { villagers: 4 }).night("wolf attack ann");
const write = (game, name, chat, pseudo = "~nobody") => addressLine(game.play.state, name, Chat[chat], pseudo);
const all = (game) => [...game.names, "spectator"];
const writers = (game, chat) =>
  all(game)
    .filter((name) => write(game, name, chat).accepted)
    .join(" ");
const readers = (game, { envelope }) =>
  all(game)
    .filter((name) => mayReadLine(game.play.state, name, envelope))
    .join(" ");
const say = (game, playerId, chat, statement) =>
  game.answer({
    type: "Say",
    playerId,
    step: game.step.number,
    chat: Chat[chat],
    statement: Statement.create(statement),
    signedAs: "~bob",
  });

const LIVING = "wolf bokor leader adept bob cat dan";
const EVERYONE = "wolf bokor leader adept ann bob cat dan spectator";

test.each([
  ["SQUARE", LIVING, "", EVERYONE, { seat: 0, pseudo: "" }],
  ["TAVERN", LIVING, LIVING, EVERYONE, { pseudo: "~nobody" }],
  ["PACK", "wolf bokor", "wolf bokor", "wolf bokor", { seat: 0, pseudo: "" }],
  ["SECT", "leader adept", "leader adept", "leader adept", { pseudo: "" }],
  ["DEAD", "ann", "ann", "ann", { seat: 4, pseudo: "" }],
])(
  "the %s chat has its own writers by day and by night, readers and signature",
  (chat, byDay, byNight, reading, signature) => {
    const game = morning();
    const line = write(game, byDay.split(" ")[0], chat);
    expect([writers(game, chat), readers(game, line), line.envelope.signature]).toEqual([byDay, reading, signature]);
    expect(mayReadLine(game.play.state, undefined, line.envelope)).toBe(reading === EVERYONE);
    expect(writers(game.until("NIGHT_ACTIONS"), chat)).toBe(byNight);
  },
);

test("a line in the tavern is signed with any listed pseudo, and nothing else tells who wrote it", () => {
  const game = morning();
  expect(write(game, "wolf", "TAVERN", "~bob")).toEqual(write(game, "bob", "TAVERN", "~bob"));
  expect(write(game, "wolf", "TAVERN", "Zorro").code).toBe("invalid_signature");
  expect(write(game, "wolf", "UNSPECIFIED").code).toBe("invalid_chat");
});

test("a recruit does not read what the pack said before, and a dead wolf reads nothing of it", () => {
  const game = new Game(cast);
  const before = write(game, "wolf", "PACK");
  say(game, "wolf", "PACK", { claim: "CLAIM_TARGET", seats: [4] });
  game.dusk("wolf attack ann").close("bokor corrupt ann");
  expect([readers(game, before), game.view("ann").chats[2].lines]).toEqual(["wolf bokor", []]);
  const after = write(game, "wolf", "PACK");
  expect(readers(game.vote("bob lynch wolf"), after)).toBe("bokor ann");
});

test("a reissued seat keeps its history, and its last holder loses even the square", () => {
  const game = morning();
  const lines = ["PACK", "SQUARE"].map((chat) => write(game, "wolf", chat).envelope);
  game.order("ReissueSeat", { seat: 0, toPlayerId: "phone" });
  const reads = (name) => lines.map((line) => mayReadLine(game.play.state, name, line));
  expect({ phone: reads("phone"), wolf: reads("wolf") }).toEqual({ phone: [true, true], wolf: [false, false] });
});

test("the end opens every chat to be read, and the square to the dead", () => {
  const game = morning();
  const line = write(game, "leader", "SECT");
  game.vote("bob lynch cat").night("wolf attack bob", "leader sacrifice dan");
  expect([readers(game, line), writers(game, "SQUARE"), writers(game, "PACK")]).toEqual([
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
    { claim: "CLAIM_UNSPECIFIED" },
  ]) {
    expect(say(game, "bob", "SQUARE", { ...accusation, ...wrong })).toBe("invalid_statement");
  }
  for (let said = 0; said < MAX_PHRASES_PER_STEP; said++)
    expect(say(game, "bob", "SQUARE", accusation)).toBeUndefined();
  expect(say(game, "bob", "SQUARE", accusation)).toBe("too_many_phrases");
  expect(game.view().chats[0].lines[0]).toMatchObject({ signature: { seat: "bob" }, statement: { seats: ["wolf"] } });
});
