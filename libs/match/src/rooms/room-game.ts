import type { Codec, FieldsOf } from "@orrery/protocol";
import type { RoomHostChanged, RoomSeatReissued, RoomStarted, SettingsForm } from "@orrery/protocol/platform/v1/rooms";
import type { Call } from "@orrery/runtime";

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
  /** What the others see of the settings that a host chose. Without it, nothing. */
  readonly publicSettings?: "all" | ((settings: ReturnType<Settings["decode"]>) => FieldsOf<Settings>);
  /** Lets a client draw the settings with no code of the game's. */
  readonly settingsForm?: SettingsForm | undefined;
  /** Lets nobody write in the room's chat during a match, for a game with its own rules on who may speak. */
  readonly closesChat?: boolean;
  start(room: RoomStart<ReturnType<Settings["decode"]>>, call: Call): Promise<unknown>;
  /** Without it, seats stay with their first holders. With bots, it must be able to give a seat to one. */
  reissueSeat?(
    change: Omit<RoomSeatReissued, "to"> & { to: RoomStarted["seats"][number] },
    call: Call,
  ): Promise<unknown>;
  changeHost?(change: RoomHostChanged, call: Call): Promise<unknown>;
}
