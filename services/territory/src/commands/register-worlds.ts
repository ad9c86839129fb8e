import { type Cli, examples } from "@orrery/cli";

export function registerWorlds(cli: Cli): void {
  cli
    .command("worlds")
    .description("List the Territory worlds")
    .action(async () => (await import("./worlds.ts")).listWorlds(cli));
  cli
    .command("hand-over <world> <player>")
    .description("Give a Territory world to an organiser, who edits it in the browser from then on")
    .addHelpText("after", examples("hand-over town <username>"))
    .action(async (world, player) => (await import("./custody.ts")).handOver(cli, world, player));
  cli
    .command("remove-world <world>")
    .description("Remove an imported Territory world, or an organiser's, for good")
    .addHelpText("after", examples("remove-world town"))
    .action(async (world) => (await import("./custody.ts")).removeWorld(cli, world));
}
