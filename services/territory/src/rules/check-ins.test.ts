import { CheckInKind, CheckInWay } from "@orrery/protocol/territory/v1/check_in";
import { Plan } from "@orrery/protocol/territory/v1/plan";
import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { TeamFinished, TeamStarted } from "@orrery/protocol/territory/v1/team_events";
import { expect, test } from "vitest";
import { Trip } from "../../test/trip.ts";
import { CODE_ALPHABET, hintOf } from "../shared/check-in.ts";
import { checkInProblem } from "./check-in-problem.ts";
import { editProblem } from "./draft.ts";
import { ticketView } from "./ticket-view.ts";
import { mapView } from "./world-views.ts";

const { CODE, POSITION, UNSPECIFIED } = CheckInKind;
const asking = (kind, code = "K7MQ2XWD", letter = "a") => ({
  plan: (cell) => ({ quizOnly: true, cells: [{ cellId: cell(letter), checkIn: { kind, code } }] }),
});
const checkIn = (trip, code, letter = "a") =>
  trip.when({ type: "CheckInAtCell", world: trip.world, cellId: trip.cell(letter), proof: { code } });
const issue = (trip) => trip.after({ type: "IssueTicket", world: trip.world }).state.tickets.at(-1).issued;

/** Two codes that a phone cannot tell apart. */
const TWINS = (() => {
  const seen = new Map();
  for (let nth = 0; ; nth++) {
    const code = `ZZZZZ${[1, 31, 961].map((unit) => CODE_ALPHABET[Math.floor(nth / unit) % 31]).join("")}`;
    if (seen.has(hintOf(code))) return [seen.get(hintOf(code)), code];
    seen.set(hintOf(code), code);
  }
})();

function playedOffline(trip) {
  const [{ ticketId }, ticketWorld] = [issue(trip), trip.world];
  const facts = { playerId: "ada", ticketId, number: 1, cellId: trip.cell("a"), difficulty: Difficulty.EASY };
  const play = { answers: Array(3).fill({ choice: 0, elapsedMs: 0 }), run: { inputs: new Uint8Array() } };
  return (checkIn) => trip.when({ type: "CountOffline", ...facts, ...play, ticketWorld, world: trip.world, checkIn });
}

test("a cell with a code is played only once that code is given, however it is typed", () => {
  const trip = new Trip("a b", asking(CODE));
  trip.start("a").thenRefused("check_in_needed");
  for (const wrong of ["", "K7MQ2XWE"]) checkIn(trip, wrong).thenRefused("wrong_code");
  checkIn(trip, " k7mq–2xwd ").thenIncludes({ type: "CheckedIn", way: CheckInWay.CODE });
  expect(trip.view.checkedInCellIds).toEqual([trip.cell("a")]);
  expect([trip.complete("ab").picture, trip.view.checkedInCellIds]).toEqual(["# #", []]);
});

test("a check-in by position takes the device's word, or the cell's code, even before the cell is open", () => {
  checkIn(new Trip("a", asking(POSITION)), "").thenIncludes({ type: "CheckedIn", way: CheckInWay.POSITION });
  const trip = new Trip("a b", asking(POSITION, "K7MQ2XWD", "b"));
  checkIn(trip, "K7MQ2XWD", "b").thenIncludes({ type: "CheckedIn", way: CheckInWay.CODE });
  trip.start("b").thenRefused("cell_unseen");
  expect(trip.complete("ab").picture).toBe("# #");
});

test("none is asked where it is turned off, after a new code, or of a cell completed before it asked", () => {
  expect(new Trip("a", asking(UNSPECIFIED)).complete("a").picture).toBe("#");
  const renewed = checkIn(new Trip("a", asking(CODE)), "K7MQ2XWD").publish("a", asking(CODE, "22222222"));
  renewed.start("a").thenIncludes({ type: "AttemptStarted" });
  new Trip("a").complete("a").publish("a", asking(CODE)).start("a").thenIncludes({ type: "AttemptStarted" });
});

test("the organiser lets past a player who has opened the world, and skips check-ins in a preview", () => {
  const trip = new Trip("a b", asking(CODE));
  const command = { type: "LetPast", world: trip.world, cellIds: [trip.cell("a"), trip.cell("b"), "nowhere"] };
  trip.when(command).thenRefused("player_not_found");
  issue(trip);
  trip.when(command).thenIncludes({ type: "CheckedIn", cellIds: [trip.cell("a")], way: CheckInWay.ORGANISER });
  checkIn(new Trip("a", { ...asking(CODE), preview: true }), "").thenIncludes({ type: "CheckedIn" });
});

test("an offline result waits for its check-in, and the code that the device knew is good after a change", () => {
  const trip = new Trip("a", asking(CODE, TWINS[0]));
  const send = playedOffline(trip);
  trip.publish("a", asking(CODE, "22222222"));
  for (const proof of [undefined, { code: "" }, { code: TWINS[1] }]) send(proof).thenRefused("check_in_needed");
  send({ code: TWINS[0] }).thenIncludes({ type: "CheckedIn" }, { type: "AttemptFinished" });
});

test("a check-in added while the player was offline does not cost them their result", () => {
  const trip = new Trip("a");
  const send = playedOffline(trip);
  trip.publish("a", asking(CODE));
  send(undefined).thenIncludes({ type: "AttemptFinished" });
});

test("each member of a team checks in, and its victory completes no cell for one who stayed away", () => {
  const [there, away] = [checkIn(new Trip("a b", asking(CODE)), "K7MQ2XWD"), new Trip("a b", asking(CODE))];
  const facts = { matchId: "match", cellId: away.cell("a"), memberIds: ["ada"], level: 1 };
  const member = { playerId: "ada", world: away.world, teamWorld: away.world };
  away.when({ type: "StartPart", ...member, team: TeamStarted.fromPartial(facts) }).thenRefused("check_in_needed");
  const victory = { type: "ShareVictory", ...member, team: TeamFinished.fromPartial(facts) };
  expect([there, away].map((trip) => trip.after(victory).picture)).toEqual(["# o", "o ."]);
});

test("a phone is sent the very same for two codes, so neither can be read from it", () => {
  const [one, other] = TWINS.map((code) => {
    const trip = new Trip("a b", asking(CODE, code));
    return [mapView(trip.world, "en"), trip.view, trip.intro("a"), ticketView(trip.viewing, issue(trip))];
  });
  expect(one).toEqual(other);
  expect(one[0].checkIns).toEqual([
    { cellId: expect.any(String), kind: CODE, codeHint: hintOf(TWINS[0]), radiusMetres: 0 },
  ]);
});

test.for([
  [{ checkIn: { code: "k7mq2xwd" } }, "code must be 8 of"],
  [{ checkIn: { code: "K7MQ2XWD", radiusMetres: 3 } }, "from 10 to 1,000 metres"],
  [{ checkIn: { code: "K7MQ2XWD", spot: { lat: Number.NaN } } }, "not a latitude"],
  [{ picture: { hash: "abc", alt: "a\0b" } }, "a picture's description"],
])("a cell set to %j is not kept", ([fields, reason]) => {
  const [cell] = Plan.fromPartial({ cells: [{ cellId: "a", ...fields }] }).cells;
  expect(editProblem(Plan.create(), { planFields: [], cell }).en).toContain(reason);
});

test("two codes that a phone would confuse are not published", () => {
  const { cells } = Plan.fromPartial({ cells: TWINS.map((code) => ({ cellId: code, checkIn: { code } })) });
  expect(checkInProblem(cells)[1]).toEqual([TWINS[1]]);
});
