import { AttemptStatus, ChallengeKind, Difficulty } from "@orrery/protocol/territory/v1/play";
import { expect, test } from "vitest";
import { runOf, sampleQuestions, Trip } from "../../test/trip.ts";
import { TICKETS_KEPT } from "./evolve-journey.ts";
import { offlineAttempt } from "./offline-attempt.ts";
import { ticketView } from "./ticket-view.ts";

/** A device that knows only what its ticket tells it. `r` answers "North", which is right. */
function download(trip) {
  const { issued } = trip.after({ type: "IssueTicket", world: trip.world }).state.tickets.at(-1);
  const [ticketWorld, ticket] = [trip.world, ticketView(trip.viewing, issued)];
  const result = (number, letter, letters = "") => {
    const difficulty = letters ? Difficulty.NORMAL : Difficulty.EASY;
    const cellId = trip.cell(letter);
    const hand = ticket.cells.find(({ challenge }) => challenge.cell.cellId === cellId).hands[1];
    const answers = [...letters].map((mark, at) => ({
      choice: ticket.questions[hand.questions[at % 4]].choices.indexOf(mark === "r" ? "North" : "South"),
      elapsedMs: 0,
    }));
    const facts = { playerId: "ada", ticketId: ticket.ticketId, number, cellId, difficulty, answers };
    const run = runOf(offlineAttempt(issued, ticketWorld, facts).pinned);
    return { type: "CountOffline", ...facts, run, ticketWorld, world: trip.world };
  };
  return { ticket, result, send: (...args) => trip.when(result(...args)) };
}
const maze = { plan: (cell) => ({ cells: [{ cellId: cell("a"), kind: ChallengeKind.SPIRIT_MAZE }] }) };
const earned = (trip) => trip.rewards.filter(({ cause }) => cause.includes("attempt")).map(({ coins }) => coins);

test("an offline quiz is marked on return, with no time bonus, and counts once", () => {
  const trip = new Trip("a b");
  const { send } = download(trip);
  send(1, "a", "rrrr").thenIncludes({ type: "AttemptFinished", unranked: false });
  send(1, "b", "rrrr").thenRefused("already_counted");
  expect([earned(trip), trip.picture]).toEqual([[448], "* o"]);
});

test("a ticket tells nothing of the key, by its fields or by the order of the choices", () => {
  const [north, east] = [0, 2].map(
    (right) => download(new Trip("a b", { questions: sampleQuestions(12, { correctChoices: [right] }) })).ticket,
  );
  expect(north).toEqual(east);
  expect(new Set(north.questions.map(({ choices }) => choices[0])).size).toBeGreaterThan(1);
});

test("with marking on the device, the ticket has the key, and the result has its time bonus but no rank", () => {
  const trip = new Trip("a", { plan: () => ({ deviceMarking: true }) });
  const { ticket, send } = download(trip);
  expect(new Set(ticket.questions.map(({ choices, correctChoices }) => choices[correctChoices[0]]))).toEqual(
    new Set(["North"]),
  );
  send(1, "a", "rrrr").thenIncludes({ type: "AttemptFinished", unranked: true });
  expect(earned(trip)).toEqual([608]);
});

test("results in order open their neighbours, and one behind a failed quiz waits for that cell to be passed", () => {
  const trip = new Trip("a b c");
  const { send } = download(trip);
  send(1, "a", "rrrw");
  send(2, "b", "wwww");
  send(3, "c", "rrrw").thenRefused("cell_unseen");
  send(4, "b", "rrrw");
  expect(send(3, "c", "rrrw").picture).toBe("# # #");
});

test("a result is judged by the ticket's edition, and leaves an attempt under way alone", () => {
  const trip = new Trip("a b");
  const { send } = download(trip);
  trip
    .publish("a b", { questions: sampleQuestions(12, { correctChoices: [3] }), start: "b" })
    .start("b")
    .answer("r");
  const { attempt } = trip;
  send(1, "a", "rrrw").thenIncludes({ type: "AttemptFinished", passed: true });
  expect(trip.attempt).toEqual(attempt);
  expect(trip.answer("rrr").attempt.status).toBe(AttemptStatus.PASSED);
});

test("results still count on cells that a new edition has shut or taken off the map", () => {
  const trip = new Trip("a b c");
  const { result } = download(trip);
  const results = [..."abc"].map((letter, at) => result(at + 1, letter, "rrrw"));
  trip.publish("a b", { plan: (cell) => ({ cells: [{ cellId: cell("b"), requiredCellIds: [cell("b")] }] }) });
  trip.after(...results.map((each) => ({ ...each, world: trip.world })));
  expect(trip.publish("a b c").picture).toBe("# # #");
});

test("each retry of a mini-game has a seed of its own and pays in full", () => {
  const trip = new Trip("a", maze);
  const { ticket, result } = download(trip);
  const results = [1, 2, 7].map((number) => result(number, "a"));
  trip.later(600_000).after(...results);
  expect(earned(trip)).toEqual(results.map(({ run }) => run.replayed.score.total));
  expect(new Set(results.map(({ run }) => run.inputs.join())).size).toBe(3);
  const { pinned } = offlineAttempt(trip.state.tickets[0].issued, trip.world, results[2]);
  const { twist } = ticket.cells.find(({ challenge }) => challenge.cell.cellId === pinned.cellId).challenge;
  expect(pinned.challenge.value.setup).toEqual({ ...ticket.miniGame, twist, seed: `${ticket.miniGame.seed}:7` });
});

test("the runs on a ticket cannot add up to more than the time since it was issued", () => {
  const trip = new Trip("a", maze).start("a").later(600_000);
  const { result } = download(trip);
  const [first, second] = [result(1, "a"), result(2, "a")];
  trip.later(first.run.replayed.playedMs + second.run.replayed.playedMs - 1).after(first);
  trip.when(second).thenRefused("too_fast").later(1).after(second);
});

test("two tickets cannot claim the same time", () => {
  const trip = new Trip("a", maze);
  const [first, second] = [download(trip).result(1, "a"), download(trip).result(1, "a")];
  trip.later(Math.max(first.run.replayed.playedMs, second.run.replayed.playedMs));
  trip.after(first).when(second).thenRefused("too_fast");
});

test("a wrong number, wrong answers and a forgotten ticket are refused", () => {
  const trip = new Trip("a");
  const { result, send } = download(trip);
  for (const number of [0, 100_001]) send(number, "a", "rrrr").thenRefused("invalid_number");
  for (const letters of ["rrr", "rrrrr"]) send(1, "a", letters).thenRefused("invalid_answers");
  trip.when({ ...result(1, "a", "rrrr"), answers: Array(4).fill({ choice: 4 }) }).thenRefused("invalid_answers");
  for (let count = 0; count < TICKETS_KEPT; count++) trip.after({ type: "IssueTicket", world: trip.world });
  send(1, "a", "rrrr").thenRefused("ticket_not_found");
});

test.for([
  [false, 448],
  [true, 608],
])("a ticket with device marking %s offers what a perfect run then pays", ([deviceMarking, coins]) => {
  const trip = new Trip("a", { plan: () => ({ deviceMarking }) });
  const { ticket, send } = download(trip);
  send(1, "a", "rrrr");
  expect([ticket.cells[0].challenge.offers[1].maxCoins, ...earned(trip)]).toEqual([coins, coins]);
});

test("a ticket that play elsewhere has left two levels behind pays its mini-games, unranked", () => {
  const letters = "bcdefghij";
  const plan = (cell) => ({
    cells: [..."a", ...letters].map((letter) => ({
      cellId: cell(letter),
      kind: letter === "a" ? ChallengeKind.SPIRIT_MAZE : ChallengeKind.QUIZ,
    })),
  });
  const [elsewhere, offline] = [0, 1].map(() => new Trip([..."a", ...letters].join(" "), { plan }));
  const [old, used] = [elsewhere, offline].map(download);
  for (const trip of [elsewhere, offline]) trip.later(3_600_000);
  for (const device of [old, used]) device.send(1, "a");
  elsewhere.complete(letters);
  for (const [at, letter] of [...letters].entries()) used.send(at + 2, letter, "rrrr");
  old.send(20, "a").thenIncludes({ type: "AttemptFinished", unranked: true }).thenIncludes({ type: "RewardEarned" });
  used.send(20, "a").thenIncludes({ type: "AttemptFinished", unranked: false });
});
