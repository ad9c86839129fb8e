import { GameRegistered } from "@orrery/protocol/platform/v1/rooms";
import { scenario } from "@orrery/testkit";
import { expect, test } from "vitest";
import { roomRules } from "./room.ts";

const GAME = { game: "toy", minSeats: 2, maxSeats: 3, seatsAgainstBots: 3, reissuesSeats: true };

const open = (game = {}) => ({
  type: "OpenFound",
  ...{ roomId: "r", code: "KDMRX", matchId: "m", playerIds: ["ada", "bob"], bots: 0, isRated: true, idleMs: 1000 },
  game: GameRegistered.create({ ...GAME, ...game }),
});
const hear = (type) => ({ type: "Hear", answer: { type, roomId: "r", matchId: "m", winnerIds: [] } });
const leave = (playerId) => ({ type: "Leave", playerId, presentIds: [] });
const playing = (game?) => scenario(roomRules).after(open(game), hear("RoomMatchStarted"));

test("nobody has a host's powers over strangers, or can claim them", () => {
  const attendance = { hostAwayMs: Number.POSITIVE_INFINITY, presentIds: ["ada", "bob"] };
  for (const playerId of ["ada", "bob"]) {
    playing().when({ type: "Remove", playerId, targetId: "bob" }).thenRefused("not_host");
    playing().when({ type: "ReissueSeat", playerId, matchId: "m", seat: 0, toPlayerId: "" }).thenRefused("not_host");
    playing().when({ type: "Claim", playerId, attendance }).thenRefused("cannot_claim");
  }
});

test("the room waits for the result of a match that everybody left, and then closes", () => {
  const room = playing().after(leave("ada"), leave("bob"));
  expect(room.state.status).toBe("open");
  expect(room.after(hear("RoomMatchEnded")).state).toMatchObject({ status: "closed", lastMatchId: "m" });
});

test("after its match, or a refusal to start, whoever stayed has an ordinary room", () => {
  expect(playing().after(leave("ada"), hear("RoomMatchEnded")).state.hostId).toBe("bob");
  expect(["ada", "bob"]).toContain(scenario(roomRules).after(open(), hear("RoomMatchRefused")).state.hostId);
});

test("walking out is on record where no bot can take the seat", () => {
  playing({ reissuesSeats: false })
    .when(leave("ada"))
    .thenEvents({ type: "MemberLeft", playerId: "ada", removed: false }, { type: "SeatAbandoned", playerId: "ada" });
});

test("a room is opened once or called off, whichever comes first", () => {
  playing().when(open()).thenEvents();
  playing().when({ type: "CallOffFound" }).thenEvents();
  scenario(roomRules).after({ type: "CallOffFound" }).when(open()).thenEvents();
});
