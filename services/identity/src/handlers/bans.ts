import { type Call, RefusalError } from "@orrery/runtime";
import { findPlayerId, type Players } from "./profiles.ts";
import type { Db } from "./tables.ts";

export async function setBan(
  db: Db,
  players: Players,
  call: Call<{ playerId: string }>,
  type: "BanPlayer" | "UnbanPlayer",
  idOrUsername: string,
): Promise<{ playerId: string }> {
  const playerId = await findPlayerId(db, idOrUsername);
  await players.execute(call, playerId, { type, playerId }, () => ({ playerId }));
  await endSessionsIfBanned(db, players, playerId);
  return { playerId };
}

/** Called after the session exists, so that a ban at the same moment is seen either here or by the ban itself. */
export async function refuseIfBanned(db: Db, players: Players, playerId: string): Promise<void> {
  if (await endSessionsIfBanned(db, players, playerId)) throw new RefusalError("banned", "This account is banned.");
}

export async function endSessionsIfBanned(db: Db, players: Players, playerId: string): Promise<boolean> {
  const { isBanned } = await players.read(playerId);
  if (isBanned) await db.deleteFrom("sessions").where("player_id", "=", playerId).execute();
  return isBanned;
}
