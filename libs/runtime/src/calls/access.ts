import { RefusalError } from "@orrery/protocol";
import type { Caller } from "@orrery/protocol/platform/v1/link";
import { Access, type MethodPolicy, Role } from "@orrery/protocol/platform/v1/options";

export function holdsRole(caller: Caller | undefined, role: Role): boolean {
  return caller?.roles.some((held) => held === role || held === Role.OPERATOR) === true;
}

export function checkAccess({ access, needsPassword, role }: MethodPolicy, caller: Caller | undefined): void {
  if (access !== Access.PLAYER) return;
  // A gateway never passes on such a call without its player, so this one comes from the command line.
  if (!caller && role === Role.OPERATOR) return;
  if (!caller?.playerId) throw new RefusalError("unauthenticated", "This method needs a signed-in player.");
  if (needsPassword && !caller.hasPassword) {
    throw new RefusalError("password_required", "Add a password, a passkey or a provider to your account first.");
  }
  if (role !== Role.UNSPECIFIED && !holdsRole(caller, role)) {
    throw new RefusalError("forbidden", `This method needs the ${role.replace("ROLE_", "").toLowerCase()} role.`);
  }
}
