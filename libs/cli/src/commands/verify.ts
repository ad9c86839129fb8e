import { setTimeout as sleep } from "node:timers/promises";
import { Failure, typed } from "@orrery/local";
import { type Feed, feedsOf, type Statuses } from "@orrery/protocol";
import type { Check } from "@orrery/protocol/platform/v1/admin";
import { Admin, describeParked, statusOf } from "../admin.ts";
import { type Cli, examples } from "../cli.ts";
import { wholeNumber } from "../numbers.ts";
import { counted } from "../wording.ts";

const DEFAULT_WAIT_SECONDS = 20;
const MAX_WAIT_SECONDS = 3600;
const POLL_MS = 200;

const isBehind = ({ handled, published }: Feed): boolean => handled < published;

/** The goal is what had been published at the start, so that a busy system can reach it. */
async function checkDeliveries(cli: Cli, service: string, atStart: Statuses, waitMs: number): Promise<Check[]> {
  let status = await statusOf(cli, service);
  if (!status.consumes) return [];
  let best = { handled: -1, atMs: 0 };
  for (; ; status = await statusOf(cli, service)) {
    const feeds = feedsOf(service, status, atStart);
    const handled = feeds.reduce((sum, feed) => sum + Math.min(feed.handled, feed.published), 0);
    if (handled > best.handled) best = { handled, atMs: performance.now() };
    if (!feeds.some(isBehind) || performance.now() - best.atMs >= waitMs) break;
    cli.progress(
      `${service}: catching up`,
      handled,
      feeds.reduce((sum, feed) => sum + feed.published, 0),
    );
    await sleep(POLL_MS);
  }

  const problems: string[] = [];
  for (const feed of feedsOf(service, status, atStart)) {
    const { source, handled, published } = feed;
    if (isBehind(feed)) problems.push(`has handled only ${handled} of ${counted(published, "event")} from ${source}`);
    // Beyond even what the source has now, as when only the source was restored: its next events would be skipped.
    else if (handled > published && handled > (await statusOf(cli, source)).publicEvents) {
      problems.push(`has handled ${counted(handled, "event")} from ${source}, which has published only ${published}`);
    }
  }
  return [
    { name: "events from other services", problems },
    { name: "parked events", problems: status.parked.map(describeParked) },
  ];
}

async function checkAgainstLog(cli: Cli, service: string): Promise<Check[]> {
  const checks: Check[] = [];
  for await (const { report } of (await cli.connect(service)).read(Admin, "verify", {})) {
    if (report?.$case === "check") checks.push(report.value);
    else if (report) cli.progress(`${service}: ${report.value.task}`, report.value.done, report.value.total);
  }
  return checks;
}

async function verify(cli: Cli, waitSeconds: number): Promise<void> {
  const names = cli.services();
  const atStart = new Map(await Promise.all(names.map(async (name) => [name, await statusOf(cli, name)] as const)));
  const deliveries = await Promise.all(names.map((name) => checkDeliveries(cli, name, atStart, waitSeconds * 1000)));
  const checks: (Check & { service: string })[] = [];
  for (const [index, service] of names.entries()) {
    const found = [...(await checkAgainstLog(cli, service)), ...(deliveries[index] ?? [])];
    checks.push(...found.map(({ name, problems }) => ({ service, name, problems })));
  }

  const failed = checks.filter(({ problems }) => problems.length > 0).length;
  const lines = checks.flatMap(({ service, name, problems }) => [
    `${problems.length > 0 ? "FAILED" : "ok    "}  ${service}: ${name}`,
    ...problems.map((problem) => `          ${problem}`),
  ]);
  if (failed === 0) lines.push(`Everything agrees with the logs (${counted(checks.length, "check")}).`);
  cli.print({ ok: failed === 0, checks }, lines.join("\n"));
  if (failed === 0) return;
  throw new Failure(
    `${failed} of ${counted(checks.length, "check")} failed. \`${typed("rebuild <service>")}\` makes read models again, ` +
      `and \`${typed("retry-parked")}\` offers parked events again.`,
  );
}

export function registerVerify(cli: Cli): void {
  cli
    .command("verify")
    .description("Compare read models and the ledger with the logs, and check that every event was delivered")
    .option(
      "--wait <seconds>",
      "how long a service that is behind may go without progress",
      wholeNumber(0, MAX_WAIT_SECONDS),
      DEFAULT_WAIT_SECONDS,
    )
    .addHelpText("after", examples("verify", "verify --json --wait 60"))
    .action(({ wait }: { wait: number }) => verify(cli, wait));
}
