import { checkGame } from "@orrery/match/check";
import { accept } from "@orrery/rules";
import { expect, test } from "vitest";
import { game as starter } from "../../libs/starter/src/rules/game.ts";
import { game as court } from "../fixtures/court/rules.ts";
import { dice } from "./games.ts";
import { expectCaught, expectSound } from "./harness.ts";

const content = { deck: ["thief", "guard", "fool", "king"] };
/** Does something more before each move. */
const deciding = (game, first) => ({ decide: (...given) => first(...given) || game.decide(...given) });
const viewing = (more) => ({ view: (state, viewer) => ({ ...starter.view(state, viewer), ...more(state, viewer) }) });
const here = expect.stringMatching(/faults\.test\.ts:\d+$/);

test("the starter has no fault, and a seed gives the same run again", () => {
  expectSound(starter, { matches: 12 });
  const [first, again, other] = [1, 1, 9].map((seed) => checkGame(starter, { matches: 3, seed }));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test("a move that no bot makes throws, and one move is enough to show it", () => {
  const mistake = deciding(starter, (_state, _seat, { card }) => [..."012345"][card].isNothing);
  const fault = expectCaught(starter, mistake, { kind: "throws", message: /Cannot read properties of undefined/ });
  expect(fault).toMatchObject({ place: here, script: { seats: 2, steps: [{ kind: "move" }] } });
});

test("a fault of the largest table's third round is cut down to two rounds", () => {
  const mistake = viewing(({ places }) => places.length === 5 && places[0].played.length === 2 && places[5].points);
  const { script } = expectCaught(starter, mistake, { kind: "throws", message: /reading 'points'/ });
  expect(script).toMatchObject({ seats: 5, steps: [{ kind: "timeOut" }, { kind: "timeOut" }] });
});

test("a fault that needs one setting and a move out of turn is found with just those", () => {
  const mistake = deciding(
    court,
    ({ coinsToWin }, _seat, { kind }) => coinsToWin === 10 && kind === "concede" && null.seat,
  );
  const { script } = expectCaught(court, mistake, { kind: "throws", message: /null/, content });
  expect([script.settings, script.steps.length]).toEqual([{ coinsToWin: 10 }, 1]);
});

test.each([
  ["a view sorts the state", viewing(({ prizes }) => void prizes.sort()), "mutates", /changed what it was given/],
  ["a move changes the state", deciding(starter, ({ places }) => void places[0].points++), "mutates", /'points'/],
  ["a rule calls Math.random", deciding(starter, () => Math.random() > 1), "nondeterministic", /Math\.random/],
  ["a rule reads the date", deciding(starter, () => new Date().getDay() > 7), "nondeterministic", /called Date/],
  ["a bot throws", { bot: ({ hand }) => ({ card: hand[4].valueOf() }) }, "throws", /valueOf/],
])("%s, and its line is named", (_, mistake, kind, message) => {
  expect(expectCaught(starter, mistake, { kind, message }).place).toEqual(here);
  expect(Math.random() + Date.now() + performance.now()).toBeGreaterThan(0);
});

let deals = 0;
const countingDeals = (seats) => [{ type: "PrizesShuffled", seats, prizes: [1, 2, 3, 4, ++deals] }];
const doubling = (_state, seat, { card }) => card > 5 && accept({ type: "CardSealed", seat, card: card * 2 });

test.each([
  ["a rule remembers earlier matches", { start: countingDeals }, "nondeterministic", /Played twice, events\[1\]/],
  [
    "an unchecked move overflows an event",
    deciding(starter, (...given) => given[2].card > 2 ** 31 && doubling(...given)),
    "unstorable",
    /CardSealed/,
  ],
  ["a view has a number that its type cannot hold", viewing(() => ({ prize: -1 })), "unsendable", /view\.prize is -1/],
  ["a view has a field that the contract lacks", viewing((state) => state), "unsendable", /view\.prizes is not in/],
  [
    "a bot plays a card twice",
    { bot: () => ({ card: 1 }) },
    "refused",
    /bot played \{ card: 1 \}, and got invalid_card/,
  ],
  ["nobody is to move", { toMove: ({ places }) => (places[0].sealed ? [] : [0]) }, "endless", /nobody is to move/],
])("%s", (_, mistake, kind, message) => void expectCaught(starter, mistake, { kind, message }));

test.each([
  [
    "a listed move is refused",
    { legalMoves: (view) => [...court.legalMoves(view), { kind: "shout" }] },
    "refused",
    /shout/,
  ],
  ["a seat has no move", { legalMoves: () => [] }, "endless", /has no legal move/],
])("%s", (_, mistake, kind, message) => void expectCaught(court, mistake, { kind, message, content }));

test("a match never ends", () => {
  const sound = { ...dice, legalMoves: () => [{ kind: "pass" }] };
  const { script } = expectCaught(sound, { winners: () => undefined }, { kind: "endless", message: /2000 turns/ });
  expect(script.steps).toEqual([]);
});

test("a broken invariant is thrown with its seed, and a game that seats nobody is not passed", () => {
  const invariant = ({ state }) => expect(state.prizes).not.toEqual([]);
  expect(() => checkGame(starter, { invariant, seed: 4 })).toThrow("With 2 seats and seed 4");
  expect(() => checkGame({ ...starter, tableProblem: () => ({ accepted: false }) })).toThrow("refuses every table");
});
