import { Admin } from "../admin.ts";
import { type Cli, examples } from "../cli.ts";

async function rebuild(cli: Cli, which: string): Promise<void> {
  const services = which === "all" ? cli.services() : [which];
  for (const service of services) {
    for await (const { progress } of (await cli.connect(service)).read(Admin, "rebuild", {})) {
      if (progress) cli.progress(`${service}: ${progress.task}`, progress.done, progress.total);
    }
  }
  cli.print({ rebuilt: services }, services.map((service) => `Rebuilt ${service} from its log.`).join("\n"));
}

export function registerRebuild(cli: Cli): void {
  cli
    .command("rebuild")
    .description("Make a service's read models, snapshots and timers again from its log, while it runs")
    .argument("<service>", 'a service, or "all"')
    .addHelpText("after", examples("rebuild wallet", "rebuild all"))
    .action((service: string) => rebuild(cli, service));
}
