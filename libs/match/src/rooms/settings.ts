import type { Codec } from "@orrery/protocol";
import { SettingsAudience } from "@orrery/protocol/platform/v1/rooms";
import { RefusalError } from "@orrery/runtime";
import type { RoomGame } from "./room-game.ts";

export function audienceOf<Settings extends Codec>({ publicSettings }: RoomGame<Settings>): SettingsAudience {
  if (!publicSettings) return SettingsAudience.AUTHOR;
  return publicSettings === "all" ? SettingsAudience.EVERYONE : SettingsAudience.EVERYONE_IN_PART;
}

export function decodeSettings<Settings extends Codec>(
  codec: Settings,
  bytes: Uint8Array,
): ReturnType<Settings["decode"]> {
  try {
    return codec.decode(bytes) as ReturnType<Settings["decode"]>;
  } catch {
    throw new RefusalError("invalid_settings", "The game cannot read this room's settings.");
  }
}
