// The tutorial's files, which a project is made of in e2e/package, are a game of the checkout too.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "@orrery/local";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { Phase } from "@orrery/protocol/lobby/v1/room";
import { Viewpoint } from "@orrery/protocol/platform/v1/replay";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import { framesOf } from "@orrery/sdk";
import { launchBrowser } from "@orrery/testkit/browser";
import { connect, newPlayer } from "@orrery/testkit/players";
import { startServers } from "@orrery/testkit/servers";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { inspect } from "../browser/helpers/inspect.ts";
import { button, link, playAsGuest, sees, tokenOn, visit } from "../browser/helpers/player.ts";
import { doubleTap } from "../browser/helpers/taps.ts";
import { copyCheckout } from "../harness/checkout.ts";
import { contractOf } from "../harness/contract.ts";
import { readTutorial, replaceFiles } from "./page.ts";
import { seatTable } from "./table.ts";

/** Whoever has followed the tutorial in this checkout has taken its name. */
const BLUFF = existsSync(join(CHECKOUT, "services/bluff")) ? "bluf2" : "bluff";
const { files } = readTutorial(BLUFF);
/** A second game, left as it was created. Its name has a digit, and is as long as a name may be. */
const UNTOUCHED = "untouched4tutorialtest";

const [checkout, servers] = await Promise.all([copyCheckout(), startServers()]);
let url;
let untouched;

beforeAll(async () => {
  await checkout.type(`npm run -s orrery -- new game ${BLUFF}`);
  replaceFiles(checkout.path, files);
  // Here, one generation of the contracts serves both games.
  untouched = JSON.parse(await checkout.type(`node libs/cli/src/main.ts new game ${UNTOUCHED} --json`));
  await checkout.type("npm run -s typecheck");
  url = await checkout.start("npm start", { DATABASE_URL: servers.databaseUrl, NATS_URL: servers.natsUrl });
}, 600_000);

afterAll(async () => {
  await checkout.remove();
  await servers.stop();
});

const balanceOf = async ({ client }) => (await client.call(Wallet, "getBalance", {})).balance;

test("Bluff is played with a bot, keeps its dice secret, pays the winner and is replayed", async () => {
  const Bluff = await contractOf(checkout.path, BLUFF);
  const { matchId, ada, ben, room } = await seatTable(url, BLUFF, Bluff, 600);
  const replay = (client, id, cursor = {}) => client.call(Bluff, "getReplay", { id, cursor });
  await expect(ada.play({ bid: 37 })).rejects.toMatchObject({ code: "invalid_bid" });
  await ada.play({ bid: 1 });
  await ben.play({ bid: 36 });
  expect(ben.views.find(({ match }) => match.turn === 3).view.bid, "the bot's bid").toBeGreaterThan(1);
  await expect(replay(ada.client, matchId)).rejects.toMatchObject({ code: "replay_not_found" });
  const stranger = await newPlayer(url);
  await expect(stranger.client.call(Bluff, "getMatch", { matchId })).rejects.toMatchObject({ code: "match_not_found" });
  await ada.play({ bid: 0 });

  const { dice } = ada.latest().view;
  const asAda = [...dice.slice(0, 2), 0, 0, 0, 0];
  expect(dice).not.toContain(0);
  const duringPlay = ada.views.filter(({ match }) => !match.over).map(({ view }) => view.dice.join());
  expect(new Set(duringPlay)).toEqual(new Set([asAda.join()]));

  const [winner, loser] = dice.every((die) => die === 6) ? [ben, ada] : [ada, ben];
  await expect.poll(() => balanceOf(winner)).toBe(25);
  expect(await balanceOf(loser)).toBe(0);
  await expect.poll(room).toMatchObject({ phase: Phase.WAITING });

  const { shareId } = (await replay(ada.client, matchId)).page;
  const watchAsVisitor = async (cursor) =>
    framesOf((await replay(connect(url), shareId, cursor)).page).map(
      (frame) => Bluff.methods.getMatch.responseType.decode(frame).view.dice,
    );
  expect(await watchAsVisitor({ viewpoint: Viewpoint.SEAT, seat: 0 })).toEqual([asAda, asAda, asAda, asAda, dice]);
  expect(await watchAsVisitor({})).toEqual([dice, dice, dice, dice, dice]);
});

test("the bot moves for a player whose time runs out", async () => {
  const { ada } = await seatTable(url, BLUFF, await contractOf(checkout.path, BLUFF), 2);
  await expect.poll(() => ada.latest()?.view.bid).toBeGreaterThan(0);
});

test("an untouched game is played to its end, by a player who takes over a seat", async () => {
  const service = await contractOf(checkout.path, UNTOUCHED);
  const { matchId, code, ada, ben, asHost } = await seatTable(url, UNTOUCHED, service, 600);
  await ada.play({ card: 1 });
  await expect.poll(() => ben.latest()?.match.waiting).toEqual([2]);
  expect(ben.latest().view.places.map(({ sealed }) => sealed)).toEqual([0, 0, 0]);

  const cy = await newPlayer(url, "Cy");
  await cy.client.call(Lobby, "joinRoom", { code });
  await asHost("reissueSeat", { matchId, seat: 2, toPlayerId: cy.playerId });
  await expect.poll(() => ben.refusals).toEqual(["match_not_found"]);
  for (const turn of [1, 2, 3, 4, 5]) {
    if (turn > 1) await ada.play({ card: turn });
    await cy.client.call(service, "play", { matchId, turn, move: { card: turn } });
    await expect.poll(() => ada.latest().view.places[0].played).toHaveLength(turn);
  }
  // Ada and Cy cancel each other out in every round. One bot in 120 plays the same cards, and nobody scores.
  const { match, view } = ada.latest();
  expect(match).toMatchObject({ over: true, winners: view.places[1].played.join() === "1,2,3,4,5" ? [] : [1] });
});

test("on a phone, an untouched game takes one move for a double tap, and its replay names who left", async () => {
  const service = await contractOf(checkout.path, UNTOUCHED);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const phone = await (await browser.phone({ reducedMotion: "reduce", serviceWorkers: "block" })).newPage();
  await phone.goto(url);
  const dee = connect(url, await tokenOn(await playAsGuest(phone, "Dee")));
  const { roomId, code } = await dee.call(Lobby, "openRoom", { game: UNTOUCHED });
  const { client: eli } = await newPlayer(url, "Eli");
  await eli.call(Lobby, "joinRoom", { code });
  const { matchId } = await dee.call(Lobby, "startMatch", { roomId, force: true });
  await visit(phone, `/${UNTOUCHED}/match/${matchId}`);
  await sees(phone, "Your move");
  await eli.call(service, "play", { matchId, turn: 1, move: { card: 5 } });
  await doubleTap(button(phone, "Play the 3"));
  await sees(phone, "Turn 2");
  expect((await dee.call(service, "getMatch", { matchId })).match.waiting).toEqual([0, 1]);

  await eli.call(Lobby, "leaveRoom", { roomId });
  for (const [at, card] of [1, 2, 4, 5].entries()) {
    await sees(phone, `Turn ${at + 2}`);
    await button(phone, `Play the ${card}`).click();
  }
  await link(phone, "Watch the replay").click();
  await sees(phone, /Waiting for .?Dee.? and .?Eli/);
  for (const _ of [1, 2, 3]) await button(phone, "Next move").click();
  await sees(phone, /Vega.? takes the seat of .?Eli/);
  await inspect(phone, "kit-handover");
}, 200_000);

test("both games pass lint, are in the deployments, the lock file and the client, and the books agree", async () => {
  const written = [...untouched.created, ...untouched.changed, ...files.map(({ file }) => file)];
  // These two rules read the whole tree, which takes longer than all the others.
  const skips = "--skip=nursery/noFloatingPromises --skip=suspicious/noImportCycles";
  await checkout.type(`node_modules/.bin/biome ci --colors=off --error-on-warnings ${skips} ${written.join(" ")}`);
  await checkout.type(
    `node_modules/.bin/vitest run --project unit --project rules listings.test reference.test services/${BLUFF} services/${UNTOUCHED}`,
  );
  await checkout.type("node_modules/.bin/buf lint");
  const lock = () => readFileSync(join(checkout.path, "package-lock.json"), "utf8");
  const locked = lock();
  await checkout.type("npm install --package-lock-only --no-audit --no-fund");
  expect(lock() === locked, "npm would write the same lock file").toBe(true);
  const built = await checkout.type("cat services/web/dist/assets/*.js | grep -o '/[a-z0-9]*/match/:matchId'");
  expect(built.split("\n")).toEqual(
    expect.arrayContaining([`/${BLUFF}/match/:matchId`, `/${UNTOUCHED}/match/:matchId`]),
  );
  await checkout.type("node libs/cli/src/main.ts verify");
});
