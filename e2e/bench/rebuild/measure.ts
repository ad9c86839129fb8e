import assert from "node:assert/strict";
import { query } from "@orrery/local";
import { AdminServiceDefinition as Admin } from "@orrery/protocol/platform/v1/admin";
import { rounded } from "../../harness/statistics.ts";
import type { Bench, Result } from "../bench.ts";
import { newAccounts, type OldWallet, ORDINARY_ENTRIES, startOldWallet } from "../old-wallet.ts";
import { count, ratioRow } from "../report.ts";
import { cpuClock, microsecondsEach, residentBytes } from "../usage.ts";

const EVENTS = { small: 100_000, large: 1_000_000 };
const TARGET_PER_SECOND = 50_000;
const SAMPLE_EVERY_MS = 100;

async function countLedger({ platform: { servers } }: OldWallet): Promise<number> {
  const live = "select generation from wallet.projections where is_live and name = 'ledger'";
  const [{ generation }] = await query(servers.databaseUrl, live);
  const [{ rows }] = await query(servers.databaseUrl, `select count(*) as rows from wallet.read_${generation}_entries`);
  return Number(rows);
}

/** The call that `orrery rebuild wallet` makes. The ledger is done, and serving, when the next task is announced. */
async function rebuild(wallet: OldWallet) {
  const { platform, events } = wallet;
  using client = wallet.connect();
  let peakBytes = 0;
  const sample = () => {
    peakBytes = Math.max(peakBytes, residentBytes(platform.pid("wallet")));
  };
  using _sampling = setInterval(sample, SAMPLE_EVERY_MS);
  const cpuMs = await cpuClock(platform, ["wallet"]);
  const startedAtMs = performance.now();
  const perSecond = () => Math.round((events * 1000) / (performance.now() - startedAtMs));
  let ledger;
  for await (const { progress } of client.read(Admin, "rebuild", {})) {
    if (ledger || !progress || progress.task.startsWith("read model")) continue;
    ledger = { eventsPerSecond: perSecond(), cpuMicroseconds: microsecondsEach(cpuMs(), events) };
  }
  const withSnapshotsPerSecond = perSecond();
  sample();
  assert.equal(await countLedger(wallet), events, "The ledger has a row for each event");
  return { events, ...ledger, withSnapshotsPerSecond, peakMegabytes: rounded(peakBytes / 1e6) };
}

export async function measure(bench: Bench): Promise<Result> {
  const start = (events: number) => startOldWallet(bench, newAccounts(bench.scaled(events / ORDINARY_ENTRIES)));
  const wallets = { small: await start(EVENTS.small), large: await start(EVENTS.large) };
  const { small, large } = await bench.medianOfRuns(async () => {
    return { small: await rebuild(wallets.small), large: await rebuild(wallets.large) };
  });

  const microsecondsOf = ({ eventsPerSecond }) => rounded(1e6 / eventsPerSecond, 1);
  return {
    figures: { rebuild: { small, large } },
    rows: [
      ...[small, large].map(({ events, eventsPerSecond }) => ({
        measure: `Ledger rebuilt from ${count(events)} events, a second`,
        figure: count(eventsPerSecond),
        target: count(TARGET_PER_SECOND),
        isMet: eventsPerSecond >= TARGET_PER_SECOND,
      })),
      ratioRow("Time for each event, on the larger log", microsecondsOf(large), microsecondsOf(small), "µs"),
      ratioRow("Peak memory, on the larger log", large.peakMegabytes, small.peakMegabytes, "MB"),
      {
        measure: "The larger rebuild with its snapshots, events a second",
        figure: count(large.withSnapshotsPerSecond),
      },
    ],
  };
}
