import { AttemptStatus, Difficulty } from "@orrery/protocol/territory/v1/play";
import { expect, test } from "vitest";
import { Trip } from "../../test/trip.ts";
import { NEW_JOURNEY } from "./journey-state.ts";

const MAP = "a b c";

function move(from: Trip, to: Trip): Trip {
  from.after({ type: "LeavePlace", toPlayerId: "new" });
  return to.after({ type: "TakePlace", playerId: "new", worldId: "isle", fromPlayerId: "ada", left: from.state });
}

test("a place brings its map along and pays nothing, then or for the same answers again", () => {
  const lost = new Trip(MAP).start("a").answer("rrrr");
  const found = move(lost, new Trip(MAP));
  expect(found.picture).toBe("* o .");
  expect(found.view).toEqual(lost.view);
  expect(found.start("a").answer("rrrr").rewards).toEqual([]);
  expect(
    found
      .start("b", Difficulty.HARD)
      .answer("rrrrr")
      .rewards.map(({ reason }) => reason),
  ).toEqual(["territory.quiz"]);
});

test("everything that a journey wins goes with its place", () => {
  const own = ["tickets", "parts", "playedMs"];
  const [taken] = move(new Trip(MAP), new Trip(MAP)).history;
  expect(Object.keys(taken)).toEqual(
    expect.arrayContaining(Object.keys(NEW_JOURNEY).filter((key) => !own.includes(key))),
  );
});

test("the journey that is left gives up its quiz, and can neither play nor move elsewhere", () => {
  const lost = new Trip(MAP).start("a").answer("r");
  move(lost, new Trip(MAP));
  expect(lost.attempt.status).toBe(AttemptStatus.ABANDONED);
  lost.start("a").thenRefused("place_moved");
  lost.when({ type: "IssueTicket", world: lost.world }).thenRefused("place_moved");
  lost.when({ type: "LeavePlace", toPlayerId: "other" }).thenRefused("place_moved");
});

test("two places of one pupil keep the better of each cell", () => {
  const first = new Trip(MAP).start("a").answer("rrrr");
  expect(move(first, new Trip(MAP).complete("ab")).picture).toBe("* # o");
});

test("a device that is given another pupil's place keeps nothing of the one that left it", () => {
  const shared = new Trip(MAP).complete("abc");
  move(shared, new Trip(MAP));
  expect(move(new Trip(MAP).complete("a"), shared).picture).toBe("# o .");
});
