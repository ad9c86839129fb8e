import { QuestionSource } from "@orrery/protocol/territory/v1/atlas";
import { scenario } from "@orrery/testkit";
import { expect, test } from "vitest";
import { sampleQuestions } from "../../test/trip.ts";
import { bankOf } from "./atlas.ts";
import { mergeQuestions } from "./bank.ts";
import { MAX_WORLDS } from "./limits.ts";
import { atlasRules } from "./publishing.ts";

const bank = (hash) => ({ hash, questionCount: 5 });
const edition = (titleHash, fields = {}) => {
  const bounds = { west: 0, south: 0, east: 1, north: 1 };
  return { titleHash, chartHash: "chart", resolution: 8, cellCount: 50, bounds, ...fields };
};
const builtIn = (hash) => ({ type: "PublishBuiltIn", worldId: "isle", edition: edition("isle"), bank: bank(hash) });
const world = (name, fields = {}, worldId = "") => ({
  type: "ImportWorld",
  worldId,
  name,
  edition: edition(name, fields),
});
const quiz = (hash, worldId, basedOn = undefined) => {
  return { type: "ImportQuestions", worldId, imported: bank(hash), merged: bank(`${basedOn ?? ""}${hash}`), basedOn };
};
const after = (...commands) => scenario(atlasRules).after(builtIn("seed"), ...commands);
const played = ({ state }) => state.worlds.map((entry) => `${entry.edition.worldId}: ${bankOf(state, entry).hash}`);

test("a world and its questions find each other in either order", () => {
  for (const atlas of [after(world("Ely"), quiz("A", "ely")), after(quiz("A", ""), world("Ely"))]) {
    expect(played(atlas)).toEqual(["ely: A", "isle: seed"]);
    expect(atlas.state.worlds[0].source).toBe(QuestionSource.OWN);
  }
});

test("a world with no questions plays the last import, or else the built-in ones, until it gets its own", () => {
  expect(played(after(world("Ely"), builtIn("newer")))).toEqual(["ely: newer", "isle: newer"]);
  const atlas = after(world("Ely"), quiz("A", "ely"), quiz("B", "ely", "A"), world("Rye"));
  expect(played(atlas)).toEqual(["rye: B", "ely: AB", "isle: seed"]);
  expect(played(atlas.after(quiz("C", "rye")))[0]).toBe("rye: C");
});

test("doing anything twice records nothing more", () => {
  const atlas = after(world("Ely"), quiz("A", "ely"));
  for (const again of [builtIn("seed"), world("Ely"), { ...quiz("A", "ely", "A"), merged: bank("A") }]) {
    atlas.when(again).thenEvents();
  }
});

test("a redrawn outline updates its world, which keeps its questions and becomes the latest", () => {
  const atlas = after(
    world("Ely"),
    quiz("A", "ely"),
    world("Rye"),
    quiz("B", "rye"),
    world("Ely", { chartHash: "new" }),
  );
  expect(played(atlas)).toEqual(["ely: A", "rye: B", "isle: seed"]);
});

test("the same name in another place, or at another resolution, is another world", () => {
  const far = { bounds: { west: 40, south: 0, east: 41, north: 1 } };
  const atlas = after(
    world("Évry"),
    world("Évry", far),
    world("Évry", { resolution: 9 }),
    world("京都"),
    world("isle"),
  );
  const ids = atlas.state.worlds.map((entry) => entry.edition.worldId);
  expect(ids).toEqual(["isle-2", "world", "evry-3", "evry-2", "evry", "isle"]);
});

test("an import that would lose progress or questions is refused", () => {
  const atlas = after(world("Ely"), quiz("A", "ely"));
  atlas.when(world("Ely", { resolution: 9 }, "ely")).thenRefused("resolution_differs");
  atlas.when(world("Ely", {}, "isle")).thenRefused("world_built_in");
  atlas.when(quiz("B", "nowhere")).thenRefused("world_not_found");
  atlas.when(quiz("B", "ely")).thenRefused("import_overtaken");
});

test("the number of worlds has a limit", () => {
  const many = Array.from({ length: MAX_WORLDS - 1 }, (_, index) => world(`Town ${index}`));
  after(...many)
    .when(world("One more"))
    .thenRefused("too_many_worlds");
});

test("a question imported again takes its corrected answer, and replacing drops the rest", () => {
  const [one, two, three] = sampleQuestions(3);
  const corrected = { ...two, correctChoices: [1] };
  expect(mergeQuestions([one, two], [three, corrected, one], false)).toEqual({
    questions: [one, corrected, three],
    added: 1,
    updated: 1,
    unchanged: 1,
    removed: 0,
  });
  expect(mergeQuestions([one, two], [two], true)).toMatchObject({ questions: [two], removed: 1 });
});

test("a world that is handed over keeps its id to itself, and its questions do not go astray", () => {
  const atlas = after(world("Ely"), world("Rye"), { type: "ReleaseWorld", worldId: "rye" });
  atlas.when(quiz("A", "")).thenRefused("world_released");
  expect(played(atlas.after(world("Ely"), quiz("A", "ely")))).toEqual(["ely: A", "isle: seed"]);
  expect(atlas.state.hasLostLatest).toBe(false);
  expect(played(atlas.after(world("Rye")))[0]).toBe("rye-2: A");
  atlas.when({ type: "ReleaseWorld", worldId: "isle" }).thenRefused("world_built_in");
});

test("no imported world passes for a preview", () => {
  expect(played(after(world("Preview"), world("Preview night")))).toEqual([
    "world-preview-night: seed",
    "world-preview: seed",
    "isle: seed",
  ]);
});
