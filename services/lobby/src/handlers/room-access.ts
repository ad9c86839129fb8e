import type { JoinRoomRequest, ListRoomsResponse, OpenRoomRequest } from "@orrery/protocol/lobby/v1/lobby";
import type { GameRegistered } from "@orrery/protocol/platform/v1/rooms";
import { type Call, type ReadModel, RefusalError } from "@orrery/runtime";
import { countHosted, type DirectoryTables, roomIdsOf, roomsOf } from "../projections/directory.ts";
import { countRunning } from "../projections/running-matches.ts";
import { DAY_MS, MAX_HOSTED_ROOMS, MAX_LISTED_ROOMS, MAX_RUNNING_MATCHES } from "../rules/limits.ts";
import { makeSeat } from "../rules/membership.ts";
import type { OpenFound, RoomCommand } from "../rules/messages.ts";
import { memberOf, type Room } from "../rules/state.ts";
import type { CodeBook } from "./code-book.ts";
import type { Presence } from "./presence.ts";
import type { RoomCompany } from "./room-company.ts";
import type { Lobby, Rooms } from "./tables.ts";
import { withTurns } from "./turns.ts";

type Entered = Pick<Room, "roomId" | "code">;

export interface RoomAccessParts {
  readonly service: Lobby;
  readonly rooms: Rooms;
  readonly codes: CodeBook;
  readonly presence: Presence;
  readonly company: RoomCompany;
  readonly directory: ReadModel<DirectoryTables>;
  readonly idleMs: number;
  games(): Promise<readonly GameRegistered[]>;
}

/** Listing, opening, joining and leaving rooms. */
export class RoomAccess {
  readonly #parts: RoomAccessParts;
  readonly #lastQuickPlay = new Map<string, Promise<unknown>>();

  constructor(parts: RoomAccessParts) {
    this.#parts = parts;
  }

  async list(game: string, playerId: string): Promise<ListRoomsResponse> {
    const { directory, games, company } = this.#parts;
    if (game && !(await games()).some((each) => each.game === game)) return { mine: [], publicRooms: [] };
    const mine = await directory.read((db) => roomsOf(db, playerId, game));
    const listed = await company.publicRoomsFor(playerId, game);
    const others = listed.filter(({ roomId }) => !mine.some((own) => own.roomId === roomId));
    return withTurns(this.#parts.service, {
      mine: mine.slice(0, MAX_LISTED_ROOMS),
      publicRooms: others.slice(0, MAX_LISTED_ROOMS),
    });
  }

  async open({ game: name, isPublic, againstBots, settings }: OpenRoomRequest, call: Call<Entered>): Promise<Entered> {
    const { rooms, idleMs, company } = this.#parts;
    const { playerId } = call;
    company.checkMayBePublic(isPublic);
    const roomId = call.newId();
    const [game, room] = await Promise.all([this.gameNamed(name), rooms.read(roomId)]);
    if (againstBots) await this.checkMayStart(playerId);
    // A repeat finds its room, and goes on to its receipt without claiming a code or counting against the limit.
    const code = room.code || (await this.#codeForNewRoom(roomId, playerId));
    const matchId = againstBots ? call.step("match").newId() : undefined;
    return this.#enter(call, roomId, {
      type: "OpenRoom",
      playerId,
      roomId,
      code,
      game,
      isPublic,
      settings,
      idleMs,
      matchId,
    });
  }

  /** Resolves with the room's code, or with none if it was called off first. */
  async openFound(name: string, table: Pick<OpenFound, "roomId" | "playerIds" | "bots" | "isRated">): Promise<string> {
    const { service, rooms, codes, idleMs } = this.#parts;
    const { roomId, playerIds } = table;
    if ((await rooms.read(roomId)).status === "unopened") {
      const [game, code] = [await this.gameNamed(name), await codes.claim(roomId)];
      const matchId = service.keyedHash("match", roomId).toString("hex", 0, 12);
      await rooms.execute(service.ownCall(), roomId, { type: "OpenFound", ...table, game, code, matchId, idleMs });
    }
    // Checked after seating them, so that either this or the ban sees the other.
    const banned = service.db.selectFrom("banned_players").selectAll().where("player_id", "in", playerIds);
    for (const { player_id } of await banned.execute()) await this.leave(service.ownCall(), roomId, player_id);
    return (await rooms.read(roomId)).code;
  }

  /** Resolves with the room's code if it had opened already. */
  async callOffFound(roomId: string): Promise<string> {
    const { service, rooms } = this.#parts;
    await rooms.execute(service.ownCall(), roomId, { type: "CallOffFound" });
    return (await rooms.read(roomId)).code;
  }

  async checkMayStart(playerId: string): Promise<void> {
    const { directory } = this.#parts;
    const sinceMs = Date.now() - DAY_MS;
    if (!(await directory.reaches(MAX_RUNNING_MATCHES, playerId, (db) => countRunning(db, playerId, sinceMs)))) return;
    throw new RefusalError(
      "too_many_matches",
      `${MAX_RUNNING_MATCHES} matches that you started are still being played. Wait for one to end.`,
    );
  }

  async join({ code, asSpectator }: JoinRoomRequest, call: Call<Entered>): Promise<Entered> {
    const { playerId } = call;
    const { codes, company } = this.#parts;
    const roomId = await codes.find(code, playerId, (room) => company.isShutOut(room, playerId));
    const entered = await this.#enter(call, roomId, { type: "Join", playerId, asSpectator });
    await company.settleInvitations(roomId, playerId, "joined");
    return entered;
  }

  /** One at a time for each game, on the replica that its name leads to, so two who come together meet. */
  async quickPlay(name: string, call: Call<Entered>): Promise<Entered> {
    const { game } = await this.gameNamed(name);
    const seat = (): Promise<Entered> => this.#seatQuickly(game, call);
    const turn = (this.#lastQuickPlay.get(game) ?? Promise.resolve()).then(seat, seat);
    this.#lastQuickPlay.set(game, turn);
    return turn;
  }

  async leave<Response>(call: Call<Response>, roomId: string, playerId: string): Promise<Response> {
    const { rooms, presence, company } = this.#parts;
    // For the choice of the next host. Anyone may be the host by the time that this is decided.
    const presentIds = await presence.idsIn(roomId);
    const response = await rooms.execute(call, roomId, { type: "Leave", playerId, presentIds });
    await company.settleInvitations(roomId, playerId, "left");
    return response;
  }

  async setBanned(call: Call, playerId: string, isBanned: boolean): Promise<void> {
    const { service, directory } = this.#parts;
    if (!isBanned)
      return void (await service.db.deleteFrom("banned_players").where("player_id", "=", playerId).execute());
    await service.db
      .insertInto("banned_players")
      .values({ player_id: playerId })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await service.db.deleteFrom("tickets").where("player_id", "=", playerId).where("room_id", "=", "").execute();
    for (const roomId of await directory.read((db) => roomIdsOf(db, playerId))) {
      await this.leave(call.step(roomId), roomId, playerId);
    }
  }

  async #codeForNewRoom(roomId: string, playerId: string): Promise<string> {
    const { directory, codes } = this.#parts;
    if (await directory.reaches(MAX_HOSTED_ROOMS, playerId, (db) => countHosted(db, playerId))) {
      throw new RefusalError("too_many_rooms", `A player hosts at most ${MAX_HOSTED_ROOMS} rooms. Leave one first.`);
    }
    return codes.claim(roomId);
  }

  async #seatQuickly(game: string, call: Call<Entered>): Promise<Entered> {
    const { company, rooms } = this.#parts;
    const { playerId } = call;
    for (const { roomId } of await company.publicRoomsFor(playerId, game, { withHost: true })) {
      const room = await rooms.read(roomId);
      const member = memberOf(room, playerId);
      const hasPlace = member ? member.seated && !room.match : makeSeat(room) && !room.removedIds.includes(playerId);
      if (hasPlace) return this.#enter(call, roomId, { type: "Join", playerId, asSpectator: false });
    }
    return this.open({ game, isPublic: true, againstBots: false }, call);
  }

  async #enter(call: Call<Entered>, id: string, command: RoomCommand): Promise<Entered> {
    const { service, rooms, presence } = this.#parts;
    const { playerId } = call;
    const entered = await rooms.execute(call, id, command, ({ roomId, code }) => ({ roomId, code }));
    // Sockets outlive a ban by a few seconds. Checked after entering, so that either this or the ban sees the other.
    if (!(await presence.expect(entered.roomId, playerId))) {
      await this.leave(service.ownCall(), entered.roomId, playerId);
      throw new RefusalError("banned", "This account is banned.");
    }
    return entered;
  }

  async gameNamed(name: string): Promise<GameRegistered> {
    const game = (await this.#parts.games()).find((each) => each.game === name);
    if (!game) throw new RefusalError("game_not_found", "No game of this name has registered.");
    return game;
  }
}
