import type { CodeClaimed } from "@orrery/protocol/lobby/v1/events";
import { Random } from "@orrery/rules";
import { isRefusal, RefusalError, type Streams } from "@orrery/runtime";
import { type ClaimCode, type CodeEvent, codeHolder, drawCode, readCode } from "../rules/codes.ts";
import { MAX_WRONG_CODES_PER_MINUTE } from "../rules/limits.ts";
import type { Room } from "../rules/state.ts";
import { MinuteLimit } from "./minute-limit.ts";
import type { Lobby, Rooms } from "./tables.ts";

const MAX_DRAWS = 400;
/** A room that has not opened by then was refused, or its replica died. */
const UNUSED_CLAIM_MS = 10 * 60_000;

/** Which open room has which code. */
export class CodeBook {
  readonly #service: Lobby;
  readonly #rooms: Rooms;
  readonly #length: number;
  readonly #holders: Streams<CodeClaimed, ClaimCode, CodeEvent>;
  readonly #wrongCodes = new MinuteLimit(MAX_WRONG_CODES_PER_MINUTE, "Too many wrong codes. Wait a minute.");

  constructor(service: Lobby, rooms: Rooms, length: number) {
    this.#service = service;
    this.#rooms = rooms;
    this.#length = length;
    this.#holders = service.streams({ kind: "code", rules: codeHolder });
  }

  /** A retry draws the same codes, and so finds its own claim. */
  async claim(roomId: string): Promise<string> {
    const random = new Random(this.#service.keyedHash("code", roomId).toString("hex"));
    for (let draw = 0; draw < MAX_DRAWS; draw++) {
      const code = drawCode(random, this.#length);
      const holder = await this.#holders.read(code);
      if (holder.roomId !== roomId && !(await this.#isFinished(holder, code))) continue;
      try {
        await this.#holders.execute(this.#service.ownCall(), code, { roomId, replacing: holder.roomId });
        return code;
      } catch (error) {
        if (!isRefusal(error, "code_taken")) throw error;
      }
    }
    throw new RefusalError("no_free_code", "Every room code is in use.");
  }

  /** A room that `isHidden` is refused exactly as one that does not exist. */
  async find(typed: string, playerId: string, isHidden: (room: Room) => Promise<boolean>): Promise<string> {
    const code = readCode(typed);
    if (!code) throw new RefusalError("invalid_code", "A room's code is a few consonants, such as KDMRX.");
    this.#wrongCodes.take(playerId);
    // What this replica last knew is nearly always still so, and is checked all at once.
    const knownId = this.#holders.peek(code)?.roomId;
    const known = knownId ? this.#rooms.peek(knownId) : undefined;
    const isKnown = known?.status === "open" && known.code === code;
    const [room, isKnownHidden] = await Promise.all([
      isKnown ? this.#rooms.read(known.roomId) : undefined,
      isKnown && isHidden(known),
    ]);
    const found = room && room === known && !isKnownHidden ? room : await this.#lookUp(code, isHidden);
    if (!found) throw new RefusalError("room_not_found", "No open room has this code.");
    this.#wrongCodes.giveBack(playerId);
    return found.roomId;
  }

  async #lookUp(code: string, isHidden: (room: Room) => Promise<boolean>): Promise<Room | undefined> {
    const { roomId } = await this.#holders.read(code);
    const room = roomId ? await this.#rooms.read(roomId) : undefined;
    return room?.status === "open" && room.code === code && !(await isHidden(room)) ? room : undefined;
  }

  async #isFinished({ roomId, atMs }: CodeClaimed, code: string): Promise<boolean> {
    if (!roomId) return true;
    const room = await this.#rooms.read(roomId);
    if (room.status === "unopened") return Date.now() - atMs > UNUSED_CLAIM_MS;
    return room.status === "closed" || room.code !== code;
  }
}
