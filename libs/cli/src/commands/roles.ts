import { randomUUID } from "node:crypto";
import type { Role } from "@orrery/protocol/platform/v1/options";
import { Argument } from "commander";
import { type Cli, examples } from "../cli.ts";

const COMMANDS = [
  { name: "grant", granted: true, description: "Give a role to a player who is not a guest" },
  { name: "revoke", granted: false, description: "Take a role away" },
] as const;

const named = (roles: readonly Role[]): string[] => roles.map((role) => role.replace("ROLE_", "").toLowerCase()).sort();

export function registerRoles(cli: Cli): void {
  for (const { name, granted, description } of COMMANDS) {
    cli
      .command(name)
      .description(description)
      .argument("<player>", "a player's id or username")
      .addArgument(
        new Argument("<role>", "an operator may do all that a publisher may").choices(["publisher", "operator"]),
      )
      .addHelpText("after", examples(`${name} <username> publisher`))
      .action(async (player: string, role: string) => {
        const { IdentityServiceDefinition } = await import("@orrery/protocol/identity/v1/identity");
        const identity = await cli.connect("identity");
        const request = { player, role: `ROLE_${role.toUpperCase()}` as Role, granted };
        const held = await identity.call(IdentityServiceDefinition, "setRole", request, { commandId: randomUUID() });
        const [playerId, roles] = [held.playerId, named(held.roles)];
        cli.print({ playerId, roles }, `Roles of player ${playerId}: ${roles.join(", ") || "none"}.`);
      });
  }
  cli
    .command("roles")
    .description("List the players who hold a role")
    .addHelpText("after", examples("roles --json"))
    .action(async () => {
      const { IdentityServiceDefinition } = await import("@orrery/protocol/identity/v1/identity");
      const { accounts } = await (await cli.connect("identity")).call(IdentityServiceDefinition, "listRoles", {});
      const players = accounts.map(({ playerId, username, roles }) => ({ playerId, username, roles: named(roles) }));
      const lines = players.map(({ username, roles }) => `${username}: ${roles.join(", ")}`);
      cli.print({ players }, lines.join("\n") || "Nobody holds a role.");
    });
}
