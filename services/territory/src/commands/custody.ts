import { randomUUID } from "node:crypto";
import { type Cli, Failure } from "@orrery/cli";
import { IdentityServiceDefinition } from "@orrery/protocol/identity/v1/identity";
import { AtlasServiceDefinition } from "@orrery/protocol/territory/v1/atlas";

/** The id of a player who can be given a world. */
export async function findOrganiser(cli: Cli, player: string): Promise<string> {
  const identity = await cli.connect("identity");
  const { account } = await identity.call(IdentityServiceDefinition, "findPlayer", { player });
  if (!account?.username)
    throw new Failure("This player is a guest. They must save their account to organise a world.");
  return account.playerId;
}

/** Gives the sentence that says so. */
export async function giveWorld(cli: Cli, worldId: string, organiserId: string): Promise<string> {
  const territory = await cli.connect("territory");
  await territory.call(AtlasServiceDefinition, "handOverWorld", { worldId, organiserId }, { commandId: randomUUID() });
  return `Its organiser can now edit it at /studio/${worldId}, and players find it at /territory/${worldId}.`;
}

export async function handOver(cli: Cli, worldId: string, player: string): Promise<void> {
  const organiserId = await findOrganiser(cli, player);
  cli.print({ worldId, organiserId }, await giveWorld(cli, worldId, organiserId));
}

export async function removeWorld(cli: Cli, worldId: string): Promise<void> {
  const territory = await cli.connect("territory");
  await territory.call(AtlasServiceDefinition, "deleteWorld", { worldId }, { commandId: randomUUID() });
  cli.print({ worldId, removed: true }, `Removed ${worldId}.`);
}
