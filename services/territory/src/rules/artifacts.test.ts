import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import { expect, test } from "vitest";
import { sampleQuestions, Trip } from "../../test/trip.ts";
import { pinnedQuiz } from "./journey-state.ts";
import { plainText } from "./text.ts";
import { ticketView } from "./ticket-view.ts";
import { mapView } from "./world-views.ts";

const ROAD = "a b c d e f g h i j k l";
/** Each artifact's three fragments, then its site. */
const hiding = (places, setting = {}) => ({
  ...setting,
  plan: (cell) => ({
    quizOnly: true,
    artifacts: Object.entries(places).map(([name, [...letters]]) => ({
      artifact: Artifact[name],
      siteCellId: cell(letters.pop()),
      fragments: letters.map((letter) => ({ cellId: cell(letter) })),
    })),
  }),
});
const assembled = (trip) => trip.history.filter(({ type }) => type === "ArtifactAssembled");

test("the third fragment opens the treasure site, however far, and passing it assembles the artifact once", () => {
  const trip = new Trip(ROAD, hiding({ CODEX: "abcg" })).complete("ab");
  expect(trip.attempt.result.fragments).toEqual([{ artifact: Artifact.CODEX, number: 2 }]);
  trip.start("g").thenRefused("cell_unseen");
  expect(trip.complete("c").picture).toBe("# # # o . . o . . . . .");
  expect(assembled(trip.start("g").answer("wwww"))).toEqual([]);
  expect(trip.complete("g").attempt.result).toMatchObject({
    artifact: Artifact.CODEX,
    achievements: [{ name: "codex" }],
  });
  expect(assembled(trip.complete("g"))).toMatchObject([{ playerId: "ada", artifact: Artifact.CODEX, builtIn: true }]);
});

test("a treasure site beside a completed cell stays shut without its fragments", () => {
  const trip = new Trip("b a c d e", hiding({ EYE: "cdeb" })).complete("ac");
  trip.start("b").thenRefused("cell_held");
  expect(trip.view.heldCells).toMatchObject([{ artifact: Artifact.EYE }]);
});

test("without the Eye, nothing that a player is sent tells which cell of the hint holds the fragment", () => {
  const sent = (trip) => {
    const ticket = ticketView(
      trip.viewing,
      trip.after({ type: "IssueTicket", world: trip.world }).state.tickets[0].issued,
    );
    return [trip.view, mapView(trip.world, "en"), ticket, [..."abc"].map((letter) => trip.intro(letter))];
  };
  // On a map of three cells that all touch, every hint is the whole map.
  const [one, other] = ["bbbc", "aaac"].map((places) => new Trip("a b\n c", hiding({ CODEX: places })));
  expect(one.world.layout.artifacts).not.toEqual(other.world.layout.artifacts);
  expect(sent(one)).toEqual(sent(other));
});

test("a hint holds its fragment, and the Eye shows the very cell", () => {
  const trip = new Trip(ROAD, hiding({ EYE: "abcd", COMPASS: "fhjl" })).complete("abc");
  const compass = () => trip.view.artifacts[1].fragments;
  const places = [..."fhj"].map((letter) => trip.cell(letter));
  expect(compass()).toMatchObject(
    places.map((cellId) => ({ cellId: "", hintCellIds: expect.arrayContaining([cellId]) })),
  );
  trip.complete("d");
  expect(compass()).toMatchObject(places.map((cellId) => ({ cellId, found: false })));
});

test.for([
  [2, 2],
  [3, 2],
  [4, 3],
])("the Codex leaves a question of %i choices with %i, the right one among them", ([written, left]) => {
  const questions = sampleQuestions(12, { choices: [..."NSEW"].slice(0, written).map(plainText) });
  const trip = new Trip(ROAD, hiding({ CODEX: "abcd" }, { questions })).complete("abcd");
  expect(pinnedQuiz(trip.attempt).questions[0].order).toHaveLength(written);
  for (const { order, correctChoices } of pinnedQuiz(trip.start("e").attempt).questions) {
    expect([order.length, correctChoices.map((at) => order[at])]).toEqual([left, [0]]);
  }
});

test("the Compass reaches the maze, and all three artifacts are an achievement", () => {
  const trip = new Trip(ROAD, hiding({ CODEX: "abcd", EYE: "efgh", COMPASS: "ijkl" })).complete("abcdefghijkl");
  expect(trip.attempt.result.achievements.map(({ name }) => name)).toEqual([
    "compass",
    "three_guardians",
    "whole_world",
  ]);
  trip.publish(ROAD, { plan: (cell) => ({ cells: [{ cellId: cell("a"), kind: ChallengeKind.SPIRIT_MAZE }] }) });
  expect(trip.start("a").attempt.pinned.challenge.value.setup.compass).toBe(true);
});

test("fragments outlive an edition, and one moved onto a completed cell is found at once", () => {
  const trip = new Trip(ROAD, hiding({ CODEX: "aefl" })).complete("abc").publish(ROAD, hiding({ CODEX: "hbcl" }));
  expect(trip.view.artifacts[0].fragments.map(({ found }) => found)).toEqual([true, true, true]);
  expect(trip.complete("l").publish(ROAD).view.artifacts).toMatchObject([{ assembled: true }]);
});

test("a preview plays like the world, but pays nothing, ranks nothing and tells nobody", () => {
  const trip = new Trip(ROAD, hiding({ CODEX: "abcd" }, { preview: true })).complete("abcd");
  trip.thenIncludes({ type: "AttemptFinished", unranked: true });
  expect([trip.state.artifacts, trip.rewards, assembled(trip)]).toEqual([[Artifact.CODEX], [], []]);
});
