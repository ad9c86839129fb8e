import { realpathSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Bus } from "@orrery/bus";
import { allMigrations, type Migrations, migrate, readHead } from "@orrery/event-store";
import {
  currentProgram,
  listenSettings,
  natsUrlSetting,
  readSettings,
  runProcess,
  secretSetting,
  urlSetting,
  wholeNumberSetting,
} from "@orrery/process";
import { loadDescriptors } from "@orrery/protocol/descriptors";
import { openDatabases } from "./databases.ts";
import { keepEncodings } from "./live/frozen-parts.ts";
import { partsOfViews } from "./live/part-types.ts";
import { ModuleGraph } from "./pinning/module-graph.ts";
import { Replica } from "./replica.ts";
import { Service } from "./service.ts";
import { restartIfRewound, startWhenCurrent, untilDatabaseAnswers } from "./start-up.ts";
import { EventCodec, type EventTable } from "./streams/event-codec.ts";
import { serveGrpc } from "./transport/server.ts";

export interface ServiceOptions<Events extends EventTable, Tables> {
  /** Also the name of its schema, and the first part of its streams' names. */
  readonly name: string;
  readonly events: Events;
  /** Relayed to the bus, where any service can read them. They must hold no secret. */
  readonly publicEvents?: readonly (keyof Events & string)[];
  readonly migrations?: Migrations;
  setUp(service: Service<Tables>): void | Promise<void>;
}

const serviceSettings = {
  ...listenSettings,
  DATABASE_URL: urlSetting("postgres", "postgresql"),
  ORRERY_OWNER_DATABASE_URL: urlSetting("postgres", "postgresql").optional(),
  ORRERY_DATABASE_CONNECTIONS: wholeNumberSetting(4, 100).default(5),
  ORRERY_COST_MS_PER_SECOND: wholeNumberSetting(1, 1_000_000).default(250),
  NATS_URL: natsUrlSetting,
  ORRERY_CLUSTER_TOKEN: secretSetting,
  ORRERY_SECRET: secretSetting,
};

/** A service's `main`. */
export function runService<Events extends EventTable, Tables>(options: ServiceOptions<Events, Tables>): Promise<void> {
  const { name, events, publicEvents = [], migrations = {} } = options;
  if (process.argv.includes("--print-migrations")) {
    return new Promise(() => process.stdout.write(JSON.stringify(allMigrations(migrations)), () => process.exit(0)));
  }
  return runProcess(name, async (log) => {
    const settings = readSettings(serviceSettings);
    const { DATABASE_URL: serviceUrl, ORRERY_OWNER_DATABASE_URL: ownerUrl } = settings;
    if (ownerUrl) await untilDatabaseAnswers(log, () => migrate({ ownerUrl, serviceUrl, schema: name, migrations }));
    if (process.argv.includes("--migrate-only")) process.exit(0);

    const databases = await untilDatabaseAnswers(log, async () =>
      openDatabases(serviceUrl, name, settings.ORRERY_DATABASE_CONNECTIONS),
    );
    const bus = new Bus(settings.NATS_URL, log);
    const replica = new Replica({
      service: name,
      codec: new EventCodec(events, publicEvents),
      registry: loadDescriptors(),
      graph: new ModuleGraph(pathToFileURL(realpathSync(currentProgram().entry)).href),
      databases,
      bus,
      now: () => Date.now(),
      secret: settings.ORRERY_SECRET,
      costMsPerSecond: settings.ORRERY_COST_MS_PER_SECOND,
      log,
    });
    await untilDatabaseAnswers(log, () => readHead(replica.db));
    const epochId = replica.db.epoch.id;
    await options.setUp(new Service(replica));
    (await partsOfViews(replica.router.views, replica.graph)).forEach(keepEncodings);
    replica.graph.clear();
    replica.loops.push(restartIfRewound(replica.db, epochId, log));
    await startWhenCurrent(replica);
    const stopServing = await serveGrpc(replica, settings.HOST, settings.PORT, settings.ORRERY_CLUSTER_TOKEN);
    return async () => {
      await stopServing();
      await replica.stop();
      await Promise.all([bus.close(), databases.close()]);
    };
  });
}
