import type { FileRegistry } from "@bufbuild/protobuf";
import { type Bus, Consumer, type Reaction, Relay } from "@orrery/bus";
import {
  type Commit,
  Committer,
  deleteOldReceipts,
  dropAbandonedGenerations,
  type ReadModel,
  readHead,
  Snapshots,
  type StoreDatabase,
  type Versioned,
} from "@orrery/event-store";
import { type Logger, Loop, meter } from "@orrery/process";
import type { Description } from "@orrery/protocol/platform/v1/link";
import type { Tagged } from "@orrery/rules";
import { countParked } from "./admin/parked.ts";
import { Call } from "./calls/call.ts";
import { KeyedHash } from "./calls/keyed-hash.ts";
import { Lanes } from "./calls/lanes.ts";
import { Router } from "./calls/router.ts";
import { DatabaseMonitor } from "./database-monitor.ts";
import type { Databases } from "./databases.ts";
import { Watches } from "./live/watches.ts";
import { Peers } from "./peers.ts";
import { BundleStore } from "./pinning/bundle-store.ts";
import type { ModuleGraph } from "./pinning/module-graph.ts";
import { standBy } from "./standing-by.ts";
import { ClockCheck } from "./streams/clock-check.ts";
import { codeHash } from "./streams/code-hash.ts";
import { type EventCodec, parseStream, writtenByNewerRelease } from "./streams/event-codec.ts";
import { Faults } from "./streams/faults.ts";
import { States } from "./streams/states.ts";
import type { Streams } from "./streams/streams.ts";
import { keepTime } from "./streams/timekeeper.ts";

export interface ReplicaOptions {
  readonly service: string;
  readonly codec: EventCodec;
  readonly registry: FileRegistry;
  /** The service's source. */
  readonly graph: ModuleGraph;
  readonly databases: Databases;
  readonly bus: Bus;
  /** The time that rules and deadlines go by. */
  now(): number;
  readonly secret: string;
  /** What one player may cost in each lane. Unlimited when left out. */
  readonly costMsPerSecond?: number;
  readonly log: Logger;
}

export type AnyStreams = Streams<unknown, unknown, Tagged, unknown>;

const RECENT_FAULT_MS = 60 * 60_000;
const SWEEP_MS = 30_000;
/** A query waits for the head anyway, so this only bounds how much it can find left to do. */
const PROJECT_AFTER_MS = 2000;
const PROJECT_UNASKED_MS = 5 * 60_000;
const HOUSEKEEPING_MS = 10 * 60_000;

/** The parts of one running copy of a service, wired together. */
export class Replica {
  readonly service: string;
  readonly log: Logger;
  readonly codec: EventCodec;
  readonly registry: FileRegistry;
  readonly secret: KeyedHash;
  readonly graph: ModuleGraph;
  readonly codeHash: string;
  readonly bundles: BundleStore;
  readonly now: () => number;
  readonly db: StoreDatabase;
  readonly monitor: DatabaseMonitor;
  readonly committer: Committer;
  readonly snapshots: Snapshots;
  readonly states: States;
  readonly faults: Faults;
  readonly router: Router;
  readonly watches: Watches;
  readonly streamKinds = new Map<string, AnyStreams>();
  readonly readModels: ReadModel<unknown>[] = [];
  readonly reactions = new Map<string, Reaction>();
  readonly checks = new Map<string, () => Promise<string[]>>();
  readonly loops: Loop[] = [];
  readonly encodedTypes: Pick<Description, "settingsTypes" | "replayFrameType"> = {
    settingsTypes: {},
    replayFrameType: "",
  };
  consumer: Consumer | undefined;
  readonly #bus: Bus;
  readonly #databases: Databases;
  readonly #peers: Peers;
  #projectors: Loop[] = [];
  #relay: Relay | undefined;
  #timekeeper: Loop | undefined;

  constructor(options: ReplicaOptions) {
    const { service, log, codec, registry, graph, databases } = options;
    this.service = service;
    this.log = log;
    this.codec = codec;
    this.registry = registry;
    this.secret = new KeyedHash(options.secret);
    this.graph = graph;
    this.codeHash = codeHash(graph);
    this.now = options.now;
    this.db = databases.queries;
    this.monitor = new DatabaseMonitor(databases, log);
    this.loops.push(this.monitor.loop);
    this.bundles = new BundleStore(this.db, this.secret);
    this.committer = new Committer(databases.commits);
    this.snapshots = new Snapshots(this.db, log);
    this.states = new States(this.db, databases.lookups, this.snapshots, log);
    this.faults = new Faults(this.db, log);
    const lanes = new Lanes(options.costMsPerSecond ?? Number.POSITIVE_INFINITY);
    this.router = new Router(registry, this.db, this.secret, lanes, log);
    this.#bus = options.bus;
    this.#databases = databases;
    this.#peers = new Peers(service, this.#bus, log);
    this.loops.push(this.#peers.loop);
    this.watches = new Watches(this.#peers, log);
    this.db.epoch.onEnd(() => {
      log.warn("The database was restarted or replaced, and may have gone back in time. Reading everything again.");
      this.states.forgetCached();
      this.watches.restartAll();
      this.lookForWork();
    });
  }

  /** Starts the background work that the service's set-up has called for. */
  start(): void {
    const { service, db, log, codec, reactions } = this;
    const bus = this.#bus;
    const { lookups } = this.#databases;
    const isAlone = (): boolean => this.#peers.isAlone;
    if (codec.hasPublicEvents)
      this.#relay = new Relay({ service, db: lookups, locks: db, bus, log, fullName: (type) => codec.fullName(type) });
    if (reactions.size > 0) this.consumer = new Consumer({ db, lookups, bus, log, reactions, isAlone });
    if (this.streamKinds.values().some(({ rulebook }) => rulebook.isPinned || rulebook.latest.rules.clock)) {
      this.#keepTime();
    }
    this.#projectors = this.readModels.map((model) => {
      const pace = { everyMs: PROJECT_UNASKED_MS, atMostEveryMs: 100, retryMs: PROJECT_AFTER_MS };
      const options = { name: `The ${model.name} read model`, log, ...pace };
      const loop: Loop = new Loop(options, async () => void ((await model.catchUp()) || loop.wake()));
      return loop;
    });
    const standingBy = standBy(this.#peers, this.#databases.outages, log, () => this.lookForWork());
    const housekeeping: Loop = new Loop({ name: "Housekeeping", log, everyMs: HOUSEKEEPING_MS }, async () => {
      if (await deleteOldReceipts(db)) housekeeping.wake();
      else await Promise.all([dropAbandonedGenerations(db), this.faults.deleteOld()]);
    });
    const sweeping = new Loop({ name: "The sweep of idle states", log, everyMs: SWEEP_MS }, async () =>
      this.states.forgetIdle(),
    );
    this.loops.push(housekeeping, sweeping, standingBy);
    this.#observe();
  }

  async stop(): Promise<void> {
    const loops = [...this.loops, ...this.#projectors, this.watches.loop, this.#timekeeper];
    await Promise.all([...loops, this.#relay?.loop, this.consumer].map((loop) => loop?.stop()));
  }

  /** The last public event that this replica has seen on the bus. */
  get relayedSequence(): number {
    return this.#relay?.relayedSequence ?? 0;
  }

  streamsOf(stream: string): AnyStreams {
    const streams = this.streamKinds.get(parseStream(stream).kind);
    if (!streams) throw writtenByNewerRelease();
    return streams;
  }

  ownCall(traceparent = ""): Call {
    return new Call<void>(
      { scope: "self", commandId: "", method: "", body: new Uint8Array(), traceparent },
      this.secret,
    );
  }

  committed({ stream, events, timers }: Commit, current: Versioned<unknown>): void {
    if (timers) this.#timekeeper?.wake(Math.min(...Object.values(timers)) - this.now());
    if (events.length === 0) return;
    this.watches.changed(stream, current);
    for (const loop of this.#projectors) loop.wake(PROJECT_AFTER_MS);
    for (const { isPublic, type } of events) if (isPublic) this.#relay?.wakeFor(type);
  }

  /** For what was committed elsewhere than in a stream of this replica's. */
  lookForWork(): void {
    this.watches.doubt();
    this.#relay?.loop.wake();
    this.#timekeeper?.wake();
    for (const loop of this.#projectors) loop.wake(PROJECT_AFTER_MS);
  }

  #keepTime(): void {
    const { db, log, now } = this;
    const clock = new ClockCheck(db, log, now, {
      move: (timer, toMs) =>
        this.streamsOf(timer.stream).move(this.ownCall(), parseStream(timer.stream).id, timer, toMs),
      wake: () => this.#timekeeper?.wake(),
    });
    this.loops.push(clock.loop);
    this.#timekeeper = keepTime(this.#databases, log, now, async (timer, traceparent) => {
      await this.streamsOf(timer.stream).fire(this.ownCall(traceparent), parseStream(timer.stream).id, timer);
      // It expired by the clock that it was set by, and so were the deadlines that it led to.
      if (timer.dueAtMs > now()) clock.search();
    });
  }

  #observe(): void {
    const gauge = meter().createObservableGauge.bind(meter());
    gauge("orrery.projection.lag").addCallback((result) => {
      for (const { name, lag } of this.readModels) result.observe(lag, { projection: name });
    });
    gauge("orrery.relay.lag").addCallback(async (result) => {
      if (this.#relay) result.observe((await readHead(this.db)).publicSequence - this.#relay.relayedSequence);
    });
    gauge("orrery.rule_faults").addCallback(async (result) =>
      result.observe(await this.faults.countSince(Date.now() - RECENT_FAULT_MS)),
    );
    gauge("orrery.parked_events").addCallback(async (result) => result.observe(await countParked(this.db)));
  }
}
