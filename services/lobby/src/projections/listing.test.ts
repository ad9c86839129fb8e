import { Phase } from "@orrery/protocol/lobby/v1/room";
import { expect, test } from "vitest";
import { followListing } from "./listing.ts";

const opened = {
  type: "RoomOpened",
  code: "ABCD",
  hostId: "ann",
  isPublic: true,
  game: { game: "chess", maxSeats: 4 },
};
const joined = (playerId, bot = false) => ({ type: "MemberJoined", playerId, bot, seated: true });
const after = (...events) =>
  [opened, ...events].reduce((listing, event) => followListing(listing, { event, id: "room", position: 1 }), undefined);

test("a setting that a change leaves out stays as it was", () => {
  expect(after({ type: "RoomConfigured", seats: 2 }).room).toMatchObject({ seats: 2, is_public: true });
  expect(after({ type: "RoomConfigured", isPublic: false }).room).toMatchObject({ seats: 4, is_public: false });
});

test("the people in a room are listed, seated or not, and bots are not", () => {
  const { members } = after(
    ...[joined("ann"), joined("ben"), joined("cy"), joined("bot", true)],
    { type: "SeatingChanged", playerId: "ben", seated: false },
    { type: "MemberLeft", playerId: "cy" },
  );
  expect(members).toMatchObject([
    { player_id: "ann", seated: true },
    { player_id: "ben", seated: false },
  ]);
});

test("a room waits again after its match, and is gone once closed", () => {
  const playing = [{ type: "RoomStarted" }, { type: "RoomMatchStarted" }];
  expect(after(...playing).room.phase).toBe(Phase.PLAYING);
  expect(after(...playing, { type: "RoomMatchEnded" }).room.phase).toBe(Phase.WAITING);
  expect(after(...playing, { type: "RoomClosed" }, { type: "RoomMatchEnded" })).toBeUndefined();
});
