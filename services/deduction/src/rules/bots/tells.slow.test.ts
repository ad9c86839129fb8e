import { expect, test } from "vitest";
import { playWithBots } from "../../commands/simulation/play.ts";
import { loadPresets } from "../../seeds/presets.ts";

const presets = loadPresets();
const OPEN_CHATS = ["CHAT_SQUARE", "CHAT_TAVERN"];

/** For each turn of the bots, what each said or did at once, with its card. */
function turnsAt(name, seats, games) {
  const preset = presets.find((each) => each.name === name && each.seats === seats);
  const turns = [];
  for (let game = 0; game < games; game++) {
    playWithBots(preset, `tells-${game}`, (before, events) => {
      const open = events.slice(
        0,
        [...events, { type: "StepClosed" }].findIndex(({ type }) => type === "StepClosed"),
      );
      const acts = open.filter(({ type }) => type === "LineSaid" || type === "PowerUsed");
      turns.push(
        acts.map((act) => ({ ...act, ...before.seats[act.seat], step: before.turn.step.kind, table: before.seats })),
      );
    });
  }
  return turns;
}

const isSigned = ({ line, action }) => (line ? line.signature.seat !== undefined : action.power === "POWER_PUBLISH");
const isOpen = (act) => OPEN_CHATS.includes(act.chat) || (act.action && isSigned(act));

/** All that a listener can tell two acts apart by, but for whom they name. */
function formOf({ chat, line, action }) {
  if (action) return action.power;
  const { claim, seats, reason } = line.statement;
  return [chat, claim, ["nobody", "one", "two"][seats.length] ?? "several", reason].join(" ");
}

const formsAmong = (acts, isBy) => [...new Set(acts.filter((act) => isOpen(act) && isBy(act)).map(formOf))].sort();
const withVaudou = turnsAt("first-game", 10, 100);
const largest = turnsAt("standard", 24, 50);

test.each([
  ["every role", largest],
  ["no role that finds anything out", turnsAt("first-game", 6, 100)],
  ["a Vaudou alone", withVaudou],
])("at a table with %s, wolves and villagers say the same kinds of thing in public", (_, turns) => {
  const [village, wolves] = ["CAMP_VILLAGE", "CAMP_WOLVES"].map((wanted) =>
    // A lone wolf never has another, shown by the Guetteur, to accuse.
    Map.groupBy(
      turns.flat().filter((act) => isOpen(act) && act.camp === wanted && act.line?.statement.reason !== "REASON_SHOWN"),
      formOf,
    ),
  );
  // A form that is too rare may miss one camp by chance, and the smaller camp sooner.
  const onlyIn = (one, other, often) =>
    [...one].flatMap(([form, acts]) => (acts.length >= often && !other.has(form) ? form : []));
  expect(village.size).toBeGreaterThan(8);
  expect([onlyIn(village, wolves, 30), onlyIn(wolves, village, 8)]).toEqual([[], []]);
});

test("wolves claim every role that villagers do, and no bot accuses without a reason", () => {
  const said = withVaudou.flat().filter(({ line }) => line);
  const [village, wolves] = ["CAMP_VILLAGE", "CAMP_WOLVES"].map(
    (wanted) => new Set(said.flatMap(({ camp, line }) => (camp === wanted ? line.statement.family : []))),
  );
  village.delete("FAMILY_CRIEUR");
  expect([village.size, wolves]).toEqual([4, village]);
  const reasons = [...said, ...largest.flat()].flatMap(({ line }) =>
    line?.statement.claim === "CLAIM_ACCUSE" ? line.statement.reason : [],
  );
  expect(new Set(reasons).size).toBeGreaterThan(6);
  expect(reasons.filter((reason) => /UNSPECIFIED|HUNCH|CROWD/.test(reason))).toEqual([]);
});

test("a report does not clear a bot of leading the Sect, nor does a campaign show that it has a ballot", () => {
  const claimsOf = (wanted) => formsAmong(largest.flat(), ({ role }) => role === wanted).join();
  expect(claimsOf("ROLE_MENEUR")).toMatch(/CLAIM_PSEUDO_OF.*CLAIM_WOLF_AMONG/);
  expect(claimsOf("ROLE_PETITE_FILLE_VIL")).toContain("CLAIM_TRUST");
});

test("a bluff may name one who died in the night, and is never made once the only seer is dead", () => {
  const bluffs = withVaudou
    .flat()
    .filter(({ camp, line }) => camp === "CAMP_WOLVES" && /AMONG/.test(line?.statement.claim));
  expect(bluffs.some(({ line, table }) => line.statement.seats.some((seat) => !table[seat].alive))).toBe(true);
  expect(bluffs.filter(({ table }) => table.some(({ role, alive }) => role === "ROLE_VAUDOU_VIL" && !alive))).toEqual(
    [],
  );
});

test("no bot says anything in the Sect's chat", () => {
  expect(largest.flat().filter(({ camp }) => camp === "CAMP_SECT").length).toBeGreaterThan(100);
  expect(largest.flat().filter(({ chat }) => chat === "CHAT_SECT")).toEqual([]);
});

test("an anonymous act comes alone, and may come in any step", () => {
  const anonymous = largest.filter((acts) => !acts.every(isSigned));
  expect(anonymous.filter((acts) => acts.length > 1)).toEqual([]);
  expect(anonymous.map(([{ step }]) => step)).toEqual(
    expect.arrayContaining(["STEP_KIND_ELECTION", "STEP_KIND_LYNCH"]),
  );
});
