import { Camp } from "@orrery/protocol/deduction/v1/table";
import { expect, test } from "vitest";
import { probes } from "../../../test/random-moves.ts";
import { exportFor, toBot } from "../../../test/rules.ts";
import { heardFromBots } from "../../../test/twin-bots.ts";
import { send, twinGames } from "../../../test/twin-games.ts";
import { channelsFor } from "../chats.ts";
import { clock } from "../clock.ts";
import { viewFor } from "./view.ts";

/** Set TWIN_GAMES for a longer search. */
const PAIRS = Number(process.env.TWIN_GAMES ?? 16);
const VIEWERS = { Village: Camp.VILLAGE, Wolves: Camp.WOLVES, Sect: Camp.SECT, spectators: undefined };

/** Each moment of each pair of twins, with whom the viewer counts as by then. */
const moments = Object.entries(VIEWERS).flatMap(([name, camp]) =>
  Array.from({ length: PAIRS }, (_, pair) => `${name}-${pair}`).flatMap((seed) =>
    Array.from(twinGames(seed, camp), ({ twins, playerId, random }) => {
      const seat = twins[0].seats.find((one) => one.playerId === playerId);
      const living = Object.keys(VIEWERS).find((key) => VIEWERS[key] === seat?.camp);
      const viewer = seat && !seat.alive && !seat.paralysed ? "dead" : living;
      return { seed, twins, playerId, viewer, commands: probes(twins[0], playerId, random) };
    }),
  ),
);

const received = (match, playerId) => [viewFor, channelsFor, exportFor].map((read) => read(match, playerId));
const handOvers = ({ seats }) =>
  seats.flatMap(({ id: seat, alive, paralysed }) => (alive && !paralysed ? [] : toBot(seat)));

/** A replay is refused until `end` is set. The rest is what the viewer is sent, at once or after a dead player goes. */
const observe = (match, { playerId, commands }) => [
  match.end !== undefined,
  received(match, playerId),
  commands.map((command) => send(match, command)[0]),
  handOvers(match).map((order) => {
    const [answer, after] = send(match, order);
    return [answer, received(after, playerId), clock.deadlines(after)];
  }),
];

function firstLeak(among, observer) {
  return among.find((moment) => {
    const [left, right] = moment.twins.map((match) => JSON.stringify(observer(match, moment)));
    return left !== right;
  });
}

test.each([...Object.keys(VIEWERS), "dead"])(
  "twin games look the same in every view, chat, export and refusal of the %s",
  (viewer) => {
    const own = moments.filter((moment) => moment.viewer === viewer);
    expect(own.filter(({ twins }) => twins[0].turn.step.day > 1).length).toBeGreaterThan(30);
    const leak = firstLeak(own, observe);
    const [left, right] = leak?.twins.map((match) => observe(match, leak)) ?? [];
    expect(left, `with the seed ${leak?.seed}`).toEqual(right);
  },
);

test.each([...Object.keys(VIEWERS), "dead"])(
  "when bots take every other seat, their times, readiness and unsigned words tell no twins apart for the %s",
  (viewer) => {
    const own = moments.filter((moment) => moment.viewer === viewer && !moment.twins[0].end);
    const leak = firstLeak(own, heardFromBots);
    const [left, right] = leak?.twins.map((match) => heardFromBots(match, leak)) ?? [];
    expect(left, `with the seed ${leak?.seed}`).toEqual(right);
  },
);

test("the twins catch whatever tells a member of the Sect who leads it", () => {
  const own = moments.filter(({ viewer }) => viewer === "Sect");
  expect(firstLeak(own, ({ seats }) => seats.findIndex(({ role }) => role === "ROLE_MENEUR"))).toBeDefined();
});

test.each(
  Object.entries({
    roles: (match) => match.seats.map(({ role }) => role),
    tokens: (match) => match.seats.map(({ tokens }) => tokens),
    "who is ready at night": (match) => match.turn.choices.map(({ ready }) => ready),
    "the length of the whole journal": (match) => match.journal.length,
    "the pack's victim": (match) => match.night?.victim,
    "the Sect's chat": (match) => match.lines.CHAT_SECT.length,
    "who is only paralysed": (match) => match.seats.map(({ paralysed }) => paralysed),
    "the role of the paralysed": (match) =>
      match.seats.map(({ alive, paralysed, role }) => (paralysed || !alive) && role),
    "a Repenti's camp": (match) => match.seats.map(({ repentedAs, camp }) => repentedAs && camp),
  }),
)("the twins catch a view that leaks %s", (_, leaked) => {
  const leaky = (match, moment) => ({ ...viewFor(match, moment.playerId), leak: leaked(match, moment) });
  expect(firstLeak(moments, leaky)).toBeDefined();
});

test("the twins catch a refusal that depends on the target's camp", () => {
  const answer = (match, command) =>
    match.seats[command.actions?.[0].targets[0]]?.camp === Camp.WOLVES ? "no_wolves" : send(match, command)[0];
  expect(firstLeak(moments, (match, { commands }) => commands.map((command) => answer(match, command)))).toBeDefined();
});
