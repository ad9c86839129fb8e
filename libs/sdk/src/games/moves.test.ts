import { RefusalError, unavailable } from "@orrery/protocol";
import { MatchView } from "@orrery/protocol/platform/v1/match";
import { expect, test } from "vitest";
import { Moves } from "./moves.ts";

function awaited() {
  const sent = [];
  const send = (move, turn, commandId) =>
    sent[sent.push({ move, turn, commandId, ...Promise.withResolvers() }) - 1].promise;
  const moves = new Moves(send, () => {});
  const see = (fields) => moves.see(MatchView.create({ seat: 0, turn: 1, ...fields }));
  see({ waiting: [0, 1] });
  return { moves, sent, see };
}

test("a move stays pending until a view shows it, so that no tap in between makes a second", async () => {
  const { moves, sent, see } = awaited();
  const played = moves.play("inTurn", "rock");
  sent[0].resolve();
  await played;
  await moves.play("inTurn", "rock");
  await expect(moves.play("inTurn", "paper")).rejects.toMatchObject({ code: "move_pending" });
  expect([sent.length, moves.pending, moves.canMove]).toEqual([1, "rock", false]);
  see({ waiting: [1] });
  expect([moves.pending, moves.canMove]).toEqual([undefined, false]);
});

test("the next turn can be played before the last one's answer comes", async () => {
  const { moves, sent, see } = awaited();
  const first = moves.play("inTurn", "rock");
  see({ turn: 2, waiting: [0] });
  void moves.play("inTurn", "rock");
  sent[0].resolve();
  await first;
  expect([sent.map(({ turn }) => turn), moves.pending]).toEqual([[1, 2], "rock"]);
});

test("a choice can be changed again as soon as the change is answered", async () => {
  const { moves, sent, see } = awaited();
  see({ waiting: [1], canRevise: true });
  const changed = moves.play("inTurn", "paper");
  sent[0].resolve();
  await changed;
  expect([moves.pending, moves.canMove]).toEqual([undefined, true]);
});

test("a move out of turn leaves the turn to its player", () => {
  const { moves } = awaited();
  void moves.play("outOfTurn", "taunt");
  expect([moves.pending, moves.canMove]).toEqual(["taunt", true]);
});

test.for([
  [unavailable("No answer."), true],
  [new RefusalError("invalid_move", "No."), false],
])("after %s, trying again is the same command: %s", async ([refusal, isSame]) => {
  const { moves, sent } = awaited();
  const played = moves.play("outOfTurn", "taunt");
  sent[0].reject(refusal);
  await expect(played).rejects.toBe(refusal);
  void moves.play("outOfTurn", "taunt");
  expect(sent[1].commandId === sent[0].commandId).toBe(isSame);
});
