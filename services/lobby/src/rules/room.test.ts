import { GameRegistered, SettingsAudience } from "@orrery/protocol/platform/v1/rooms";
import { Random } from "@orrery/rules";
import { scenario } from "@orrery/testkit";
import { describe, expect, test } from "vitest";
import { HOST_AWAY_MS, MATCH_IDLE_MS, MAX_UNSEATED } from "./limits.ts";
import { roomRules } from "./room.ts";
import { isChatOpen } from "./secrecy.ts";
import { seatedOf } from "./state.ts";
import { roomView } from "./view.ts";

const HOUR_MS = 3_600_000;
const GAME = {
  game: "toy",
  minSeats: 2,
  maxSeats: 3,
  seatsAgainstBots: 3,
  allowsSpectators: true,
  reissuesSeats: true,
};

const by = (playerId, type, fields = {}) => ({ type, playerId, ...fields });
const join = (playerId, asSpectator = false) => by(playerId, "Join", { asSpectator });
const leave = (playerId, presentIds = []) => by(playerId, "Leave", { presentIds });
const start = (force = true) => by("ada", "Start", { matchId: "m", force });
const reissue = (seat, toPlayerId, host = "ada") => by(host, "ReissueSeat", { matchId: "m", seat, toPlayerId });
const hear = (type, fields = {}) => ({
  type: "Hear",
  answer: { type, roomId: "r", matchId: "m", winnerIds: [], ...fields },
});
const moved = (seat, playerId, refusal?) =>
  hear("RoomSeatAnswered", { seat, to: { playerId, bot: playerId.startsWith("bot-") }, refusal });
const claim = (playerId, hostAwayMs, presentIds) => by(playerId, "Claim", { attendance: { hostAwayMs, presentIds } });
const open = (game = {}, matchId?) =>
  by("ada", "OpenRoom", {
    roomId: "r",
    code: "KDMRX",
    game: GameRegistered.create({ ...GAME, ...game }),
    isPublic: false,
    idleMs: HOUR_MS,
    matchId,
  });

const waiting = (game?) => scenario(roomRules).after(open(game), join("bob"));
const playing = (game?) => waiting(game).after(join("cy"), start(), hear("RoomMatchStarted"));
const ids = (list) => list.map(({ playerId }) => playerId);
const seated = ({ state }) => ids(seatedOf(state));

describe("joining", () => {
  test("a latecomer to a full table watches, and joining twice changes nothing", () => {
    const room = waiting().after(join("cy"), join("di")).when(join("di")).thenEvents();
    expect(seated(room)).toEqual(["ada", "bob", "cy"]);
    room.when(by("di", "SetSeated", { seated: true })).thenRefused("no_free_seat");
    room.when(by("di", "SetReady", { ready: true })).thenRefused("not_seated");
    room.after(by("bob", "SetSeated", { seated: false }), by("di", "SetSeated", { seated: true }));
    expect(seated(room)).toEqual(["ada", "cy", "di"]);
  });

  test("a game without spectators turns them away, and hides its match from those who wait", () => {
    const room = waiting({ allowsSpectators: false }).after(join("cy"));
    room.when(join("di")).thenRefused("room_full");
    room.when(join("di", true)).thenRefused("no_spectators");
    room.when(by("bob", "SetSeated", { seated: false })).thenRefused("no_spectators");
    room.after(start(), join("di"));
    expect(["bob", "di"].map((viewer) => roomView(room.state, viewer, "").match.matchId)).toEqual(["m", ""]);
  });

  test("only so many can watch", () => {
    const crowd = Array.from({ length: MAX_UNSEATED }, (_, at) => join(`fan-${at}`, true));
    waiting()
      .after(...crowd)
      .when(join("di", true))
      .thenRefused("room_full");
  });

  test("a bot gets up for a friend, and when the host takes seats away", () => {
    expect(seated(waiting().after(by("ada", "AddBots", { count: 1 }), join("cy")))).toEqual(["ada", "bob", "cy"]);
    expect(seated(waiting().after(by("ada", "AddBots", { count: 1 }), by("ada", "Configure", { seats: 2 })))).toEqual([
      "ada",
      "bob",
    ]);
  });

  test("a removed player stays out until let back in, and only the host is told", () => {
    const room = waiting().after(join("cy"), by("ada", "Remove", { targetId: "bob" }));
    room.when(join("bob")).thenRefused("removed_from_room");
    expect(["ada", "cy"].map((viewer) => roomView(room.state, viewer, "").removedIds)).toEqual([["bob"], []]);
    expect(seated(room.after(by("ada", "Readmit", { targetId: "bob" }), join("bob")))).toContain("bob");
  });
});

describe("the host", () => {
  test.for(["Configure", "AddBots", "Remove", "Readmit", "HandOver", "Start", "ReissueSeat"])(
    "alone can %s",
    (type) => {
      waiting().when(by("bob", type)).thenRefused("not_host");
      waiting().when(by("stranger", type)).thenRefused("room_not_found");
    },
  );

  test.for([
    ["invalid_seats", by("ada", "Configure", { seats: 4 })],
    ["invalid_seats", by("ada", "Configure", { seats: 0 })],
    ["invalid_settings", by("ada", "Configure", { settings: new Uint8Array(4097) })],
    ["no_free_seat", by("ada", "AddBots", { count: 2 ** 32 - 1 })],
    ["invalid_count", by("ada", "AddBots", { count: 0 })],
    ["invalid_player", by("ada", "Remove", { targetId: "ada" })],
    ["member_not_found", by("ada", "HandOver", { targetId: "nobody" })],
    ["not_ready", start(false)],
    ["no_match", reissue(0, "")],
  ])("is refused with %s", ([code, command]) => {
    waiting().when(command).thenRefused(code);
  });

  test("who leaves hands over to someone who is there, and the last to leave closes the room", () => {
    const room = waiting()
      .after(join("cy"))
      .when(leave("ada", ["cy"]))
      .thenIncludes({ type: "RoomHostChanged", hostId: "cy" });
    room
      .after(by("cy", "AddBots", { count: 1 }), leave("bob"))
      .when(leave("cy"))
      .thenIncludes({ type: "RoomClosed" });
    room.when(join("di")).thenRefused("room_not_found");
  });

  test("who has gone quiet can be replaced, but in a match only before most of the table", () => {
    waiting()
      .when(claim("bob", HOST_AWAY_MS - 1, ["bob"]))
      .thenRefused("cannot_claim");
    waiting()
      .when(claim("bob", HOST_AWAY_MS, ["bob"]))
      .thenIncludes({ hostId: "bob" });
    const room = playing().after(join("di"));
    room.when(claim("bob", HOUR_MS, ["bob", "di"])).thenRefused("cannot_claim");
    room.when(claim("di", HOUR_MS, ["bob", "cy", "di"])).thenRefused("cannot_claim");
    room.when(claim("bob", HOUR_MS, ["bob", "cy"])).thenIncludes({ hostId: "bob", matchId: "m" });
  });
});

describe("a match", () => {
  test("needs enough players, and starts once they are ready", () => {
    scenario(roomRules).after(open()).when(start()).thenRefused("too_few_players");
    const room = waiting()
      .after(by("bob", "SetReady", { ready: true }))
      .when(start(false))
      .thenIncludes({ type: "RoomStarted" });
    room.when(start()).thenRefused("match_under_way");
  });

  test("against bots starts as the room opens, if the game has any", () => {
    expect(ids(scenario(roomRules).after(open({}, "m")).state.match.seats)).toEqual(["ada", "bot-1", "bot-2"]);
    scenario(roomRules)
      .when(open({ seatsAgainstBots: 0 }, "m"))
      .thenRefused("no_bots");
  });

  test("whose start is overdue is not called a failure until the game says so", () => {
    const overdue = () => waiting().after(start()).whenDue().thenEvents({ type: "RoomStartOverdue", matchId: "m" });
    expect(roomView(overdue().state, "bob", "")).toMatchObject({ match: { isOverdue: true }, problem: undefined });
    overdue().when(start()).thenRefused("match_under_way");
    expect(overdue().after(hear("RoomMatchStarted")).state.match).toMatchObject({ hasStarted: true, isOverdue: false });
    const refusal = { code: "game_not_answering", message: "Too late." };
    const { state } = overdue().after(hear("RoomMatchRefused", { refusal }));
    expect(roomView(state, "bob", "")).toMatchObject({ match: undefined, problem: refusal });
    overdue().whenDue().thenEvents({ type: "RoomClosed" });
  });

  test("can end before its start is heard of, and counts its win once", () => {
    const ended = hear("RoomMatchEnded", { winnerIds: ["bob"] });
    const { state } = waiting().after(start(), ended, hear("RoomMatchStarted"), ended);
    expect(state).toMatchObject({ match: undefined, lastMatchId: "m", members: [{ wins: 0 }, { wins: 1 }] });
  });
});

describe("a seat", () => {
  test("moves only once the game says so, and its last holder is removed", () => {
    const room = playing().after(join("di"), reissue(1, "di"));
    expect(seated(room)).toEqual(["ada", "bob", "cy"]);
    room.when(reissue(1, "")).thenRefused("seat_changing");
    room.when(reissue(2, "di")).thenRefused("held_a_seat");
    expect(seated(room.after(moved(1, "di")))).toEqual(["ada", "cy", "di"]);
    room.when(join("bob")).thenRefused("removed_from_room");
  });

  test("stays where it is when the game refuses", () => {
    const room = playing().after(join("di"), reissue(1, "di"), moved(1, "di", { code: "no", message: "No." }));
    expect(seated(room)).toEqual(["ada", "bob", "cy"]);
    expect(room.state.problem.code).toBe("no");
  });

  test("takes the host's role with it to another phone", () => {
    expect(playing().after(join("di"), reissue(0, "di"), moved(0, "di")).state.hostId).toBe("di");
  });

  test("given to a bot can be given back, but its player can have no other", () => {
    const room = playing().after(reissue(1, ""), moved(1, "bot-1"));
    room.when(reissue(2, "bob")).thenRefused("held_a_seat");
    expect(ids(room.after(reissue(1, "bob"), moved(1, "bob")).state.members)).toEqual(["ada", "bob", "cy"]);
  });

  test("goes to a bot when its player leaves, even on the way to them", () => {
    playing()
      .when(leave("bob"))
      .thenIncludes({ type: "RoomSeatReissued", seat: 1, to: { playerId: "bot-1", bot: true } });
    const room = playing().after(join("di"), reissue(1, "di"), leave("di"));
    room.when(moved(1, "di")).thenIncludes({ type: "RoomSeatReissued", fromPlayerId: "di" });
  });

  test("that the game keeps from a bot shows no error, unless the host asked for the bot", () => {
    const refused = moved(1, "bot-1", { code: "seat_is_dead", message: "Dead." });
    for (const gone of [leave("bob"), by("ada", "Remove", { targetId: "bob" })]) {
      expect(playing().after(gone, refused).state.problem).toBeUndefined();
    }
    expect(playing().after(reissue(1, ""), refused).state.problem.code).toBe("seat_is_dead");
  });

  test("whose player was removed during a move that then failed goes to a bot", () => {
    playing()
      .after(join("di"), reissue(1, "di"), by("ada", "Remove", { targetId: "bob" }))
      .when(moved(1, "di", { code: "no", message: "No." }))
      .thenIncludes({ type: "RoomSeatReissued", fromPlayerId: "bob", departure: "DEPARTURE_REMOVED" });
  });

  test("waits for its player in a game that cannot move seats", () => {
    const room = playing({ reissuesSeats: false }).when(reissue(1, "")).thenRefused("no_reissue");
    expect(seated(room.after(leave("bob"), join("di"), join("bob")))).toEqual(["ada", "cy", "bob"]);
  });
});

describe("settings", () => {
  const [SECRET, FACE] = [Uint8Array.of(7, 7), Uint8Array.of(1)];
  const IN_PART = { settingsAudience: SettingsAudience.EVERYONE_IN_PART };
  const chosen = (game?) => waiting(game).after(join("cy", true), by("ada", "Configure", { settings: SECRET }));
  const shown = (revision) => hear("RoomSettingsShown", { revision, settings: FACE });
  const seen = ({ state }, viewers = "ada bob cy") =>
    viewers.split(" ").map((viewer) => roomView(state, viewer, "").settings.join(""));

  test("of a game that says nothing are seen only by the host who chose them", () => {
    expect(seen(chosen())).toEqual(["77", "", ""]);
    expect(seen(chosen({ settingsAudience: SettingsAudience.AUTHOR }).after(shown(1)))).toEqual(["77", "", ""]);
    expect(seen(chosen({ settingsAudience: SettingsAudience.EVERYONE }))).toEqual(["77", "77", "77"]);
  });

  test("show the part that the game gives, and never that of earlier ones", () => {
    const room = chosen(IN_PART).thenIncludes({ type: "RoomSettingsChosen", revision: 1, settings: SECRET });
    expect(seen(room.after(shown(0)))).toEqual(["77", "", ""]);
    expect(seen(room.after(shown(1), by("ada", "Configure", { seats: 3 })))).toEqual(["77", "1", "1"]);
    expect(seen(room.after(by("ada", "Configure", { settings: Uint8Array.of(8) })))).toEqual(["8", "", ""]);
  });

  test.for([
    ["is handed the room", by("ada", "HandOver", { targetId: "bob" })],
    ["inherits it", leave("ada")],
    ["takes it over", claim("bob", HOUR_MS, ["bob"])],
  ])("stay secret from whoever %s, who can still play them again", ([, change]) => {
    const room = chosen(IN_PART).after(shown(1), change, by("bob", "AddBots", { count: 1 }));
    room.after({ ...start(), playerId: "bob" }).thenIncludes({ type: "RoomStarted", settings: SECRET });
    expect(seen(room.after(hear("RoomMatchEnded")), "bob cy")).toEqual(["1", "1"]);
    expect(seen(room.after(by("bob", "Configure", { settings: Uint8Array.of(8) })))).toEqual(["", "8", ""]);
  });

  test("are not quoted to the others by a refused start", () => {
    const refusal = { code: "invalid_table", message: "SORCIERE_LG needs a VILLAGEOIS" };
    const { state } = chosen(IN_PART).after(start(), hear("RoomMatchRefused", { refusal }));
    expect(roomView(state, "ada", "").problem).toEqual(refusal);
    expect(JSON.stringify(roomView(state, "bob", "").problem)).toMatch(/^(?!.*SORCIERE).*start_refused/);
  });

  test("and chat of an open room follow the game's latest word, even in a match", () => {
    const follow = { type: "FollowGame", game: GameRegistered.create({ ...IN_PART, closesChat: true }) };
    const room = chosen().after(start(), hear("RoomMatchStarted"));
    expect(isChatOpen(room.state)).toBe(true);
    room.when(follow).thenIncludes({ type: "RoomSettingsChosen", revision: 1 });
    expect(isChatOpen(room.state)).toBe(false);
    expect(seen(room.when(follow).thenEvents().after(shown(1)))).toEqual(["77", "1", "1"]);
    expect(isChatOpen(room.after(hear("RoomMatchEnded")).state)).toBe(true);
  });
});

describe("an abandoned room", () => {
  const lifeOf = (room) => -room.nowMs + room.whenDue().thenEvents({ type: "RoomClosed" }).nowMs;

  test("closes an hour or so after its last sign of life", () => {
    for (const room of [
      waiting(),
      waiting().later(HOUR_MS).after({ type: "KeepOpen" }),
      playing().after(hear("RoomMatchEnded")),
    ]) {
      expect(lifeOf(room)).toBe(1.25 * HOUR_MS);
    }
  });

  test("hears, once, of the end of a match that its bots played on", () => {
    const room = scenario(roomRules).after(open({}, "m"), leave("ada"));
    room.when(hear("RoomMatchEnded", { matchId: "other" })).thenEvents();
    room.when(hear("RoomMatchEnded")).thenEvents({ type: "RoomMatchEnded" });
    room.when(hear("RoomMatchEnded")).thenEvents();
  });

  test("outlasts a slow match", () => {
    expect(lifeOf(playing())).toBeGreaterThanOrEqual(MATCH_IDLE_MS);
  });
});

test("whatever people do, the host is a person in the room and the seats add up", () => {
  const people = ["ada", "bob", "cy", "di", "eve"];
  let movedSeats = 0;
  for (let seed = 0; seed < 60; seed++) {
    const random = new Random(`room ${seed}`);
    const room = waiting();
    for (let step = 0; step < 120 && room.state.status === "open"; step++) {
      const { hostId, match } = room.state;
      const [one, seat] = [random.pick(people), random.below(3)];
      const awaited = match?.seats[seat]?.nextPlayerId;
      const commands = [
        ...[join(one), join(one), join(one, true), leave(one), by(one, "SetSeated", { seated: random.chance(0.7) })],
        ...["Remove", "Readmit", "Readmit", "HandOver"].map((type) => by(hostId, type, { targetId: one })),
        ...[by(hostId, "AddBots", { count: 1 }), by(hostId, "Configure", { seats: seat + 1 })],
        ...[
          { ...start(), playerId: hostId },
          hear("RoomMatchEnded"),
          reissue(seat, one, hostId),
          reissue(seat, "", hostId),
        ],
      ];
      if (awaited) movedSeats++;
      const { state } = room.when(awaited ? moved(seat, awaited) : random.pick(commands));
      if (state.status !== "open") break;
      const where = `seed ${seed}, step ${step}`;
      expect(ids(state.members.filter(({ bot }) => !bot)), where).toContain(state.hostId);
      expect(new Set(ids(state.members)).size, where).toBe(state.members.length);
      expect(seated(room).length, where).toBeLessThanOrEqual(state.seats);
      if (state.match) expect(ids(state.match.seats), where).toEqual(expect.arrayContaining(seated(room)));
    }
  }
  expect(movedSeats).toBeGreaterThan(50);
});
