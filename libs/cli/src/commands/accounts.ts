import { randomBytes, randomUUID } from "node:crypto";
import { Failure } from "@orrery/local";
import type { Account } from "@orrery/protocol/identity/v1/identity";
import { type Cli, examples } from "../cli.ts";

const PLAYER = "a player's id or username";

const identityDefinition = async (): Promise<
  typeof import("@orrery/protocol/identity/v1/identity").IdentityServiceDefinition
> => (await import("@orrery/protocol/identity/v1/identity")).IdentityServiceDefinition;

async function resetPassword(cli: Cli, player: string): Promise<void> {
  const { passwordFrom } = await import("@orrery/process");
  const [identity, password] = [await cli.connect("identity"), passwordFrom(randomBytes(32))];
  const [request, options] = [{ player, newPassword: password }, { commandId: randomUUID() }];
  const { playerId } = await identity.call(await identityDefinition(), "resetPassword", request, options);
  // A player who had only a passkey never chose their username.
  const username = (await identity.call(await identityDefinition(), "findPlayer", { player: playerId })).account
    ?.username;
  const told = `Player ${playerId} is signed out everywhere. The only way in is now as ${username}, with: ${password}`;
  cli.print({ playerId, username, password }, told);
}

async function exportData(cli: Cli, player: string): Promise<void> {
  const { exportPlayer } = await import("@orrery/protocol/player-export");
  const { DirectoryServiceDefinition: Directory } = await import("@orrery/protocol/identity/v1/directory");
  const { playerId } = await (await cli.connect("identity")).call(Directory, "beginExport", { player });
  const json = await exportPlayer(playerId, cli.services(), async (service, ask) => ask(await cli.connect(service)));
  cli.print(JSON.parse(json), json);
}

async function erase(cli: Cli, player: string, isConfirmed: boolean): Promise<void> {
  const identity = await cli.connect("identity");
  const { account } = await identity.call(await identityDefinition(), "findPlayer", { player });
  const { playerId, displayName } = account as Account;
  if (!isConfirmed) throw new Failure(`This would erase ${displayName} (${playerId}) for ever. Add --yes to do it.`);
  await identity.call(await identityDefinition(), "erasePlayer", { player: playerId }, { commandId: randomUUID() });
  cli.print({ playerId, erased: true }, `Player ${playerId} is erased.`);
}

export function registerAccounts(cli: Cli): void {
  cli
    .command("reset-password")
    .description("Give a player a new, random password in place of all their credentials and sessions")
    .argument("<player>", PLAYER)
    .addHelpText("after", examples("reset-password <username>"))
    .action((player: string) => resetPassword(cli, player));
  cli
    .command("export")
    .description("Print a player's data as JSON, as they could download it")
    .argument("<player>", PLAYER)
    .addHelpText("after", examples("export <username> > player.json"))
    .action((player: string) => exportData(cli, player));
  cli
    .command("erase")
    .description("Erase a player's account, name and typed text, for ever")
    .argument("<player>", PLAYER)
    .option("--yes", "do it; without this, only say who would be erased")
    .addHelpText("after", examples("erase <username> --yes"))
    .action((player: string, { yes = false }: { yes?: boolean }) => erase(cli, player, yes));
}
