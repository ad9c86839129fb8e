import { useEffect, useState } from "preact/hooks";
import type { Game, RoomSettings } from "#kit";

// Not the shell's list, since the games' own screens import this folder.
const games = import.meta.glob<Game>("../games/*/game.ts", { eager: true, import: "default" });

/** Undefined for a game that runs on the server but has no screens in this client. */
export function gameNamed(name: string): Game | undefined {
  return games[`../games/${name}/game.ts`];
}

export function titleOf(name: string): string {
  return gameNamed(name)?.tile?.text.title ?? name;
}

/** Undefined until they are loaded, and for a game with none. */
export function useRoomSettings(name: string): RoomSettings | undefined {
  const [settings, setSettings] = useState<RoomSettings | undefined>(undefined);
  useEffect(() => {
    gameNamed(name)
      ?.room?.settings?.()
      .then((module) => setSettings(module.default), reportError);
  }, [name]);
  return settings;
}
