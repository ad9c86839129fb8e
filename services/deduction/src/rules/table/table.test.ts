import { TableSettings } from "@orrery/protocol/deduction/v1/table";
import { scenario } from "@orrery/testkit";
import { expect, test } from "vitest";
import { lycantyr } from "../../../test/rules.ts";
import { catalogue, checkTable, viewFor } from "../index.ts";

const publicView = (match) => viewFor(match, "");
const deckOf = (text) => text.split(" ").map((role) => `ROLE_${role}`);
const villagers = (count) => Array(count).fill("VILLAGEOIS").join(" ");
const presets = [6, 12, 24].map((seats) => ({
  name: "standard",
  seats,
  deck: deckOf(`SORCIERE_LG SORCIERE_VIL ${villagers(seats - 2)}`),
  houseRules: { shoot: { uses: 2 } },
}));
const problems = (seats, settings) => checkTable(presets, seats, TableSettings.create(settings)).problems;
const startOf = (seats, settings, more = {}) => ({
  type: "OpenMatch",
  matchId: "m1",
  roomId: "r1",
  hostId: "p0",
  seats: Array.from({ length: seats }, (_, id) => ({ playerId: `p${id}`, bot: false })),
  settings: settings && TableSettings.create(settings),
  ...more,
});
const table = (seed) => scenario(lycantyr, { content: presets, seed });

test.each([
  [
    `LG_STANDARD ${villagers(4)}`,
    { kind: "PROBLEM_KIND_WRONG_DECK_SIZE", message: "The deck has 5 cards for 6 seats" },
  ],
  [villagers(6), { kind: "PROBLEM_KIND_NO_WOLF" }],
  [
    `LG_STANDARD GARDE_LG PETITE_FILLE_LG ${villagers(3)}`,
    { kind: "PROBLEM_KIND_CAMP_TOO_LARGE", camp: "CAMP_WOLVES", limit: 2 },
  ],
  [
    `LG_STANDARD MENEUR OCCULTISTE OCCULTISTE ${villagers(2)}`,
    { kind: "PROBLEM_KIND_CAMP_TOO_LARGE", camp: "CAMP_SECT" },
  ],
  [`LG_STANDARD MENEUR MENEUR ${villagers(3)}`, { kind: "PROBLEM_KIND_TOO_MANY_COPIES", role: "ROLE_MENEUR" }],
  [`LG_STANDARD OCCULTISTE ${villagers(4)}`, { message: "OCCULTISTE needs a MENEUR in the deck" }],
  [`LG_STANDARD SORCIERE_OCC ${villagers(4)}`, { needs: "ROLE_MENEUR" }],
  [`LG_STANDARD ENQUETEUR_OCC ${villagers(4)}`, { needs: "ROLE_MENEUR" }],
  ["SORCIERE_LG GARDE GARDE GARDE GARDE GARDE", { kind: "PROBLEM_KIND_MISSING_ROLE", needs: "ROLE_VILLAGEOIS" }],
  [`LG_STANDARD MAIRE ${villagers(4)}`, { message: "MAIRE is gained in play, never dealt" }],
  [`LG_STANDARD CRIEUR ${villagers(4)}`, { kind: "PROBLEM_KIND_NOT_DEALT" }],
  [`LG_STANDARD UNSPECIFIED ${villagers(4)}`, { kind: "PROBLEM_KIND_NOT_DEALT" }],
])("the deck builder explains what is wrong with %s", (deck, problem) => {
  expect(problems(6, { deck: deckOf(deck) })).toMatchObject([problem]);
});

test.each([
  [5, {}, { kind: "PROBLEM_KIND_TOO_FEW_SEATS", limit: 6 }],
  [25, {}, { kind: "PROBLEM_KIND_TOO_MANY_SEATS", limit: 24 }],
  [6, { preset: "expert" }, { kind: "PROBLEM_KIND_UNKNOWN_PRESET" }],
  [6, { timers: { lynchSeconds: 9 } }, { field: "lynchSeconds", limit: 10 }],
  [6, { timers: { twilightSeconds: 86_401 } }, { field: "twilightSeconds", limit: 86_400 }],
  [6, { houseRules: { reveal: { uses: 25 } } }, { kind: "PROBLEM_KIND_TOO_MANY_USES", field: "reveal" }],
  [6, { deck: deckOf(villagers(1000)) }, { kind: "PROBLEM_KIND_WRONG_DECK_SIZE", found: 1000 }],
])("a table that cannot start says why (%#)", (seats, settings, problem) => {
  const found = problems(seats, settings);
  expect(found).toMatchObject([problem]);
  const { decision } = table().when(startOf(seats, settings));
  if (seats < 6 || seats > 24) expect(decision.code).toBe("invalid_seats");
  else expect(decision).toMatchObject({ code: "invalid_table", message: found[0].message });
});

test("a refused start, which the whole room reads, names no suffix", () => {
  const { decision } = table().when(startOf(6, { deck: deckOf("SORCIERE_LG GARDE GARDE GARDE GARDE GARDE") }));
  expect(decision).toMatchObject({ code: "invalid_table", message: expect.not.stringMatching(/_LG|SORCIERE/) });
});

test("every pace is allowed, from a quick game to a day for each step", () => {
  const { paces } = catalogue(presets);
  expect(paces.flatMap(({ timers }) => problems(6, { timers }))).toEqual([]);
  const game = table().after(startOf(6, { timers: paces.at(-1).timers }));
  expect(publicView(game.state).dueAtMs - game.nowMs).toBe(86_400_000);
});

test("the first night lasts a minute longer, so that everyone can read their card", () => {
  const game = table().after(startOf(6, { timers: { nightActionsSeconds: 30 } }));
  expect(publicView(game.state).dueAtMs - game.nowMs).toBe(90_000);
  while (game.state.turn.step.day === 1) game.whenDue();
  // This deck has no twilight, so the night also has ten seconds for the verdict.
  expect(publicView(game.state).dueAtMs - game.nowMs).toBe(40_000);
});

test("the preset gives whatever the host leaves out, and no limit is always offered", () => {
  const rulesOf = (settings) => publicView(table().after(startOf(6, settings)).state).table;
  expect(rulesOf({ timers: { lynchSeconds: 45 } })).toMatchObject({
    houseRules: { shoot: { uses: 2 }, falseRepenti: false },
    timers: { lynchSeconds: 45, twilightSeconds: 30 },
  });
  expect(rulesOf({ houseRules: {} }).houseRules.shoot).toBeUndefined();
});

test("everyone sees the deck without suffixes, and the size of each camp", () => {
  const view = publicView(table().after(startOf(6)).state);
  expect(view.table.deck).toEqual({
    families: [
      { family: "FAMILY_VILLAGEOIS", count: 4 },
      { family: "FAMILY_SORCIERE", count: 2 },
    ],
    village: 5,
    wolves: 1,
    sect: 0,
  });
  expect(JSON.stringify(view)).not.toContain("ROLE_");
});

test.each([6, 12, 24])("%i players get even districts, and secret pseudos from a list padded with as many", (seats) => {
  const { state } = table().after(startOf(seats));
  const view = publicView(state);
  const sizes = [...Map.groupBy(view.seats, ({ district }) => district).values()].map(({ length }) => length);
  expect([sizes.length, Math.max(...sizes) - Math.min(...sizes)]).toEqual([5, 1]);
  const own = view.seats.map(({ playerId }) => viewFor(state, playerId).me.card.pseudo);
  expect([new Set(own).size, new Set([...view.table.pseudos, ...own]).size]).toEqual([seats, 2 * seats]);
  expect(view.table.pseudos).toEqual(view.table.pseudos.toSorted());
});

test("any seat may be dealt the wolf", () => {
  const wolfs = Array.from({ length: 40 }, (_, seed) =>
    table(`deal-${seed}`)
      .after(startOf(6))
      .state.seats.findIndex(({ camp }) => camp === "CAMP_WOLVES"),
  );
  expect(new Set(wolfs).size).toBe(6);
});

test("a match starts once, with one seat for each player, and nothing happens before it", () => {
  table().when({ type: "Choose", playerId: "p0", step: 0, actions: [], ready: true }).thenRefused("match_not_found");
  table()
    .when(startOf(6, {}, { seats: Array(6).fill({ playerId: "p0", bot: false }) }))
    .thenRefused("invalid_seats");
  table().after(startOf(6)).when(startOf(6)).thenRefused("already_started");
});

test("a match that newer rules started is left to a newer replica", () => {
  const { history, state } = table().after(startOf(6));
  const newer = table().given({ ...history[0], rulesVersion: history[0].rulesVersion + 1 }).state;
  expect([lycantyr.understands(state), lycantyr.understands(newer)]).toEqual([true, false]);
});
