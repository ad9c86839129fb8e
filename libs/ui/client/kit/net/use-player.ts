import type { PlayerName } from "@orrery/protocol/identity/v1/identity";
import { useEffect, useState } from "preact/hooks";
import { defineMessages } from "../text/messages.ts";
import { connection, orrery } from "./client.ts";
import { profile } from "./session.ts";

const t = defineMessages({ en: { erased: "Former player" }, fr: { erased: "Compte effacé" } });
const worded = (name: PlayerName): PlayerName => (name.erased ? { ...name, displayName: t.erased } : name);

/** Names and avatars by player id. An id is missing until its name arrives, and for ever if it is a bot's. */
export function usePlayers(playerIds: readonly string[]): ReadonlyMap<string, PlayerName> {
  const [players, setPlayers] = useState<ReadonlyMap<string, PlayerName>>(new Map());
  const isOnline = connection.value === "online";

  useEffect(() => {
    if (!isOnline) return;
    Promise.all(playerIds.filter(Boolean).map((playerId) => orrery.names.get(playerId))).then(
      (names) => {
        const found = names.flatMap((name) => (name ? [[name.playerId, worded(name)] as const] : []));
        setPlayers((known) => new Map([...known, ...found]));
      },
      // Names are asked for again on the next connection.
      () => {},
    );
  }, [playerIds.join(), isOnline]);

  const me = profile.value;
  if (!me || !playerIds.includes(me.playerId)) return players;
  return new Map(players).set(me.playerId, { playerId: me.playerId, displayName: me.displayName, avatar: me.avatar });
}

export function usePlayer(playerId: string): PlayerName | undefined {
  return usePlayers([playerId]).get(playerId);
}
