import { Failure } from "@orrery/local";
import { describeDatabase, feedsOf } from "@orrery/protocol";
import type { GetStatusResponse } from "@orrery/protocol/platform/v1/admin";
import { describeFault, describeParked, statusOf } from "../admin.ts";
import { type Cli, examples } from "../cli.ts";
import { findSystem } from "../system.ts";
import { table } from "../wording.ts";

async function status(cli: Cli): Promise<void> {
  const { services: addresses, gatewayUrls } = findSystem();
  const statuses = new Map<string, GetStatusResponse>();
  const problems = new Map<string, string>();
  await Promise.all(
    Object.keys(addresses).map((name) =>
      statusOf(cli, name).then(
        (found) => {
          statuses.set(name, found);
          if (found.database?.problem) problems.set(name, `${name}: ${describeDatabase(found.database)}`);
        },
        (error: Error) => problems.set(name, error.message),
      ),
    ),
  );

  const services = Object.entries(addresses).map(([name, replicas]) => {
    const found = statuses.get(name);
    const feeds = found ? feedsOf(name, found, statuses) : [];
    const behind = feeds.reduce((sum, { handled, published }) => sum + Math.max(0, published - handled), 0);
    const { events = 0, publicEvents = 0, parked = [], faults = [], calls = 0 } = found ?? {};
    const answers = found !== undefined;
    const problem = problems.get(name) ?? "";
    return { name, answers, problem, addresses: replicas, events, publicEvents, behind, parked, faults, calls };
  });
  const rows = services.map(({ name, answers, problem, events, publicEvents, behind, parked }) =>
    answers ? [name, problem ? "failing" : "up", events, publicEvents, behind, parked.length] : [name, "down"],
  );
  const lines = [
    ...gatewayUrls.map((url) => `Gateway: ${url}`),
    table([["Service", "State", "Events", "Public", "Behind", "Parked"], ...rows]),
    ...services.flatMap(({ name, parked }) => parked.map((event) => `${name}: ${describeParked(event)}`)),
    ...services.flatMap(({ faults }) => faults.map(describeFault)),
  ];
  cli.print({ gatewayUrls, services }, lines.join("\n"));
  if (problems.size > 0) throw new Failure([...problems.values()].join("\n"));
}

export function registerStatus(cli: Cli): void {
  cli
    .command("status")
    .description(
      "Show each service's state and events, how far behind the others it is, what it has parked, and faults in its rules",
    )
    .addHelpText("after", examples("status", "status --json"))
    .action(() => status(cli));
}
