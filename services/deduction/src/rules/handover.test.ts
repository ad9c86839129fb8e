import { Statement } from "@orrery/protocol/deduction/v1/play";
import { expect, test } from "vitest";
import { Game } from "../../test/game.ts";
import { toBot, toPlayer } from "../../test/rules.ts";
import { channelsFor, viewFor } from "./index.ts";
import { withOwnResult } from "./view/own-result.ts";
import { fullFrame } from "./view/replay.ts";

const cast = { wolf: "LG_STANDARD", hag: "SORCIERE_LG" };
const leave = (game, name) => expect(game.answer(toBot(game.id(name)))).toBeUndefined();
const paid = ({ play }) =>
  play.history.filter(({ reason }) => reason === "deduction.win").map(({ playerId }) => playerId);

test("a dead player who goes loses their card and the chat of the dead", () => {
  const game = new Game(cast).night("wolf attack ann");
  const channels = () => channelsFor(game.play.state, "ann").map(({ channel }) => channel);
  expect(channels()).toContain("dead");
  leave(game, "ann");
  expect(game.view("ann")).toEqual(game.view());
  expect(channels()).toEqual(["square", "tavern"]);
});

test("a paralysed player who goes looks like a dead one, and returns as a bot", () => {
  const [paralysed, dead] = ["hag paralyse ann", "hag attack ann"].map((move) => new Game(cast).night(move));
  for (const game of [paralysed, dead]) leave(game, "ann");
  expect(paralysed.view("bob")).toEqual(dead.view("bob"));
  paralysed.night();
  while (paralysed.view().ready.length === 0) paralysed.play.whenDue();
  expect(paralysed.view().ready).toEqual(["ann"]);
});

test("a winner who goes once dead is paid, one who leaves a living seat to a bot is not, and neither unranks the match", () => {
  const afterLeaving = (name) => {
    const game = new Game({ wolf: "LG_STANDARD", hunter: "CHASSEUR_VIL" }, { villagers: 3 }).night("wolf attack ann");
    game.vote();
    leave(game, name);
    const { report } = game.night("hunter shoot wolf").play.history.find(({ type }) => type === "RoomMatchEnded");
    return { paid: paid(game), isBot: game.seat(name).bot, ranked: report.ranked };
  };
  expect(afterLeaving("ann")).toEqual({ paid: ["hunter", "ann", "bob", "cat"], isBot: false, ranked: true });
  expect(afterLeaving("bob")).toEqual({ paid: ["hunter", "ann", "cat"], isBot: true, ranked: true });
});

test("the end tells a winner who left dead that they won, and of every coin that it brought them", () => {
  const game = new Game({ wolf: "LG_STANDARD", hunter: "CHASSEUR_VIL" }, { villagers: 3 }).night("wolf attack ann");
  game.vote();
  leave(game, "ann");
  const { state, history } = game.night("hunter shoot wolf").play;
  const rewards = history.filter(({ type }) => type === "RewardEarned");
  const accountOf = (name) => withOwnResult(viewFor(state, name), state, rewards, name).account;
  expect(accountOf("ann")).toMatchObject({
    ownSeat: game.id("ann"),
    feats: { reasons: ["deduction.achievement.village"] },
  });
  expect(accountOf("wolf").feats.reasons).toEqual([]);
  expect(accountOf("onlooker").ownSeat).toBeUndefined();
});

test("what a seat did and signed stays its former holder's, and an unsigned line stays nobody's", () => {
  const game = new Game({ wolf: "LG_STANDARD" }).night("ann suspect wolf").until("LYNCH").does("ann lynch wolf");
  const statement = Statement.create({ claim: "CLAIM_INNOCENT" });
  for (const chat of ["CHAT_SQUARE", "CHAT_TAVERN"]) {
    game.play.after({ type: "Say", playerId: "ann", step: game.step.number, chat, statement, signedAs: "~bob" });
  }
  game.answer(toPlayer(game.id("ann"), "phone"));
  leave(game, "ann");
  const ann = { playerId: "ann", bot: false };
  expect(game.view().chats.map(({ lines }) => lines[0].formerHolder)).toEqual([ann, undefined]);
  expect(fullFrame(game.play.state).deeds).toMatchObject([{ formerHolder: ann }]);
  expect(game.view().table.formerPlayerIds).toEqual(["ann"]);

  const { chapters } = game.close("bob lynch wolf", "cat lynch wolf").view().account;
  const deeds = chapters.flatMap((chapter) => chapter.deeds).filter(({ seat }) => seat === "ann");
  expect(deeds.map(({ formerHolder }) => formerHolder)).toEqual([ann, undefined]);
});
