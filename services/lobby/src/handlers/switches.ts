import { readSettings, switchSetting } from "@orrery/process";
import type { Switches } from "@orrery/protocol/lobby/v1/friends";

export function readSwitches(): Switches {
  const settings = readSettings({
    ORRERY_FRIENDS: switchSetting,
    ORRERY_PUBLIC_ROOMS: switchSetting,
    ORRERY_STRANGER_CHAT: switchSetting,
  });
  return {
    friends: settings.ORRERY_FRIENDS,
    publicRooms: settings.ORRERY_PUBLIC_ROOMS,
    strangerChat: settings.ORRERY_STRANGER_CHAT,
  };
}
