import { Choice, Fate, MapKind, Settings, Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import { scenario } from "@orrery/testkit";
import { expect, test } from "vitest";
import { book } from "../../test/drawn-match.ts";
import { readField } from "../shared/index.ts";
import { MAX_SANDBOX_ACTIONS, sandboxRules, sandboxView } from "./sandbox.ts";

const CENTRE = 60;
const open = (settings) => ({
  type: "OpenSandbox",
  sandboxId: "s1",
  playerId: "A",
  contentHash: "hash",
  settings: Settings.fromPartial(settings),
});
const sandbox = () => scenario(sandboxRules, { content: book }).after(open({ map: MapKind.PLAIN }));
const place = (element, more) => ({
  type: "PlaceElement",
  playerId: "A",
  turn: 1,
  element,
  cells: [0],
  countdown: 0,
  ...more,
});
const play = (turn, choice = {}) => ({
  type: "PlaySandboxTurn",
  playerId: "A",
  turn,
  choice: Choice.fromPartial(choice),
});
const seen = ({ state }) => sandboxView(state, "A").arena;

test("a turn resolves at once, with no timer, no shrinking and no lack of flowers", () => {
  const game = sandbox();
  for (let turn = 1; turn <= 20; turn++) game.after(play(turn, { spellId: "sunfall", target: CENTRE - 5 }));
  expect(seen(game)).toMatchObject({ turn: 21, mages: [{ health: 12 }], settings: { turnSeconds: 0 } });
  expect(readField(seen(game).field).terrain).not.toContain(Terrain.CHASM);
  expect(sandboxRules.clock).toBeUndefined();
  game.when(play(20)).thenRefused("wrong_turn");
  game.when(play(21, { spellId: "ember", target: 0 })).thenRefused("out_of_range");
});

test("any element can be placed anywhere while time stands still, and merges count for the codex", () => {
  const game = sandbox()
    .after(place(Element.FIRE))
    .when(place(Element.EARTH, { countdown: 5 }));
  game.thenEvents(
    { type: "ElementPlaced" },
    { type: "CombinationDiscovered" },
    { cause: "runes:discovery:fire+earth=madness" },
  );
  expect(seen(game)).toMatchObject({ turn: 1, reportNumber: 2, combinations: [{ result: Element.MADNESS }] });
  expect(readField(seen(game).field).runes).toMatchObject([{ cell: 0, creation: 2, countdown: 3 }]);
});

test("a mage who falls comes back at the centre, on firm ground", () => {
  const here = { cells: [CENTRE], countdown: 1 };
  const game = sandbox()
    .after(place(Element.LIFE, here))
    .when(place(Element.DEATH, here))
    .thenIncludes({ cause: "runes:void" });
  game.after(play(1));
  expect(seen(game)).toMatchObject({
    report: { eliminations: [{ fate: Fate.FELL }] },
    mages: [{ cell: CENTRE, fate: Fate.UNSPECIFIED }],
  });
  expect(readField(seen(game).field).terrain[CENTRE]).toBe(Terrain.GROUND);
  game.when(place(Element.FIRE, { turn: 2, cells: [CENTRE + 12] })).thenRefused("invalid_target");
  expect(seen(game).steps).toHaveLength(4);
});

test.each([
  [{ element: Element.VOID }, "invalid_element"],
  [{ element: Element.UNSPECIFIED }, "invalid_element"],
  [{ countdown: 7 }, "invalid_countdown"],
  [{ cells: [] }, "invalid_target"],
  [{ cells: [121] }, "invalid_target"],
  [{ cells: [3, 3] }, "invalid_target"],
  [{ cells: [...Array(26).keys()] }, "invalid_target"],
  [{ playerId: "B" }, "sandbox_not_found"],
])("placing with %o is refused with %s", (more, code) => {
  sandbox().when(place(Element.FIRE, more)).thenRefused(code);
});

test("a rune and a sandbox each hold only so much", () => {
  const game = sandbox().after(...Array(121).fill(place(Element.FIRE)));
  game.when(place(Element.FIRE)).thenRefused("rune_full");
  game.state = { ...game.state, reportNumber: MAX_SANDBOX_ACTIONS };
  game.when(play(1)).thenRefused("sandbox_full");
});

test("a sandbox opens once, with sound settings, for its owner alone", () => {
  scenario(sandboxRules)
    .when(open({ size: 99 }))
    .thenRefused("invalid_settings");
  expect(sandboxView(sandbox().when(open({})).thenRefused("already_started").state, "B")).toBeUndefined();
});
