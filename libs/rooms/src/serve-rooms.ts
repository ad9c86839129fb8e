import { type Codec, encodeFields, type FieldsOf } from "@orrery/protocol";
import type { Refusal } from "@orrery/protocol/platform/v1/answer";
import { RoomHostChanged, RoomSeatReissued, RoomStarted } from "@orrery/protocol/platform/v1/rooms";
import { type Call, isRefusal, RefusalError, type Service } from "@orrery/runtime";
import { outbox } from "./rules/outbox.ts";

export type RoomStart<Settings> = Omit<RoomStarted, "settings"> & { readonly settings: Settings };

/** Each reaction may run twice, so it works through the call that it is given. What it throws, the room shows. */
export interface RoomGame<Settings extends Codec> {
  readonly game: string;
  readonly minSeats: number;
  readonly maxSeats: number;
  /** The size of a match against bots. Leave it out for a game with none. */
  readonly seatsAgainstBots?: number;
  readonly allowsSpectators?: boolean;
  /** The message that the host's settings are decoded as. */
  readonly settings: Settings;
  readonly defaultSettings?: FieldsOf<Settings>;
  start(room: RoomStart<ReturnType<Settings["decode"]>>, call: Call): Promise<unknown>;
  /** Without it, seats stay with their first holders. With bots, it must be able to give a seat to one. */
  reissueSeat?(
    change: Omit<RoomSeatReissued, "to"> & { to: RoomStarted["seats"][number] },
    call: Call,
  ): Promise<unknown>;
  changeHost?(change: RoomHostChanged, call: Call): Promise<unknown>;
}

/** Registers a service's game with the lobby, and answers its rooms. */
export async function serveRooms<Tables, Settings extends Codec>(
  service: Service<Tables>,
  definition: RoomGame<Settings>,
): Promise<void> {
  const { game, reissueSeat, changeHost } = definition;
  const toLobby = service.streams({ kind: "lobby", rules: outbox });

  /** An outage is thrown on, so that the event comes again. */
  async function refusalOf(work: () => Promise<unknown>): Promise<Refusal | undefined> {
    try {
      await work();
      return undefined;
    } catch (err) {
      if (isRefusal(err, "unavailable")) throw err;
      if (isRefusal(err)) return { code: err.code, message: err.message };
      service.log.error({ err }, "a reaction to a room threw");
      return { code: "internal", message: "Something went wrong in the game." };
    }
  }

  service.react(RoomStarted, async (room, call) => {
    if (room.game !== game || Date.now() > room.startByMs) return;
    const { roomId, matchId } = room;
    const refusal = await refusalOf(() =>
      definition.start({ ...room, settings: decodeSettings(definition.settings, room.settings) }, call),
    );
    await toLobby.execute(
      call.step("answer"),
      matchId,
      refusal ? { type: "RoomMatchRefused", roomId, matchId, refusal } : { type: "RoomMatchStarted", roomId, matchId },
    );
  });

  service.react(RoomSeatReissued, async (change, call) => {
    const { roomId, matchId, seat, to } = change;
    if (change.game !== game || !to) return;
    const refusal = reissueSeat
      ? await refusalOf(() => reissueSeat({ ...change, to }, call))
      : { code: "no_reissue", message: "This game cannot give a seat to someone else." };
    // A stream for each request, since two in a row may get the very same answer.
    await toLobby.execute(call.step("answer"), call.newId(), {
      type: "RoomSeatAnswered",
      roomId,
      matchId,
      seat,
      to,
      refusal,
    });
  });

  service.react(RoomHostChanged, async (change, call) => {
    // A refusal has nobody to go to: it means that the match is over, or never began.
    if (change.game === game && change.matchId && changeHost) await refusalOf(() => changeHost(change, call));
  });

  await toLobby.execute(service.ownCall(), "registration", {
    type: "GameRegistered",
    game,
    minSeats: definition.minSeats,
    maxSeats: definition.maxSeats,
    seatsAgainstBots: definition.seatsAgainstBots ?? 0,
    allowsSpectators: definition.allowsSpectators ?? false,
    reissuesSeats: reissueSeat !== undefined,
    defaultSettings: encodeFields(definition.settings, definition.defaultSettings ?? ({} as FieldsOf<Settings>)),
  });
}

function decodeSettings<Settings extends Codec>(codec: Settings, bytes: Uint8Array): ReturnType<Settings["decode"]> {
  try {
    return codec.decode(bytes) as ReturnType<Settings["decode"]>;
  } catch {
    throw new RefusalError("invalid_settings", "The game cannot read this room's settings.");
  }
}
