import { randomUUID } from "node:crypto";
import { type Cli, examples } from "../cli.ts";

const COMMANDS = [
  { name: "ban", method: "banPlayer", banned: true, description: "Sign a player out everywhere, and keep them out" },
  { name: "unban", method: "unbanPlayer", banned: false, description: "Let a banned player sign in again" },
] as const;

export function registerBan(cli: Cli): void {
  for (const { name, method, banned, description } of COMMANDS) {
    cli
      .command(name)
      .description(description)
      .argument("<player>", "a player's id or username")
      .addHelpText("after", examples(`${name} <username>`, `${name} <playerId> --json`))
      .action(async (player: string) => {
        const { IdentityServiceDefinition } = await import("@orrery/protocol/identity/v1/identity");
        const identity = await cli.connect("identity");
        const { playerId } = await identity.call(
          IdentityServiceDefinition,
          method,
          { player },
          { commandId: randomUUID() },
        );
        cli.print({ playerId, banned }, `Player ${playerId} is ${banned ? "banned" : "no longer banned"}.`);
      });
  }
}
