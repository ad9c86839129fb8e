import type { ListRolesResponse, SetRoleRequest, SetRoleResponse } from "@orrery/protocol/identity/v1/identity";
import { Role } from "@orrery/protocol/platform/v1/options";
import { type Call, RefusalError } from "@orrery/runtime";
import { sql } from "kysely";
import { findPlayerId, profileTopic } from "./profiles.ts";
import type { Db, Identity } from "./tables.ts";

export async function setRole(
  service: Identity,
  { player, role, granted }: SetRoleRequest,
  call: Call<SetRoleResponse>,
): Promise<SetRoleResponse> {
  if (role === Role.UNSPECIFIED) throw new RefusalError("invalid_role", "The request names no role.");
  const playerId = await findPlayerId(service.db, player);
  const others = sql<Role[]>`array_remove(roles, ${role})`;
  const response = await service.once(call, async (db) => {
    const { roles, username } = await db
      .updateTable("players")
      .set({ roles: granted ? sql`array_append(${others}, ${role})` : others, revision: sql`revision + 1` })
      .where("id", "=", playerId)
      .returning(["roles", "username"])
      .executeTakeFirstOrThrow();
    if (granted && username === null) {
      throw new RefusalError(
        "no_password",
        "This player is a guest. They must add a password, a passkey or a provider to hold a role.",
      );
    }
    return { playerId, roles };
  });
  service.changed(profileTopic(playerId));
  return response;
}

export async function listRoles(db: Db): Promise<ListRolesResponse> {
  const rows = await db
    .selectFrom("players")
    .select(["id as playerId", "display_name as displayName", "username", "roles"])
    .where(sql<boolean>`roles <> '{}'`)
    .orderBy("username_key")
    .execute();
  return { accounts: rows.map((row) => ({ ...row, username: row.username ?? "" })) };
}
