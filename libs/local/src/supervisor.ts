import { serviceUrls } from "./database.ts";
import { type Addresses, formatAddresses, settingsFor } from "./environment.ts";
import { KeptProcess, type Observer } from "./kept-process.ts";
import { linked } from "./linked.ts";
import { LOOPBACK, PortPool } from "./ports.ts";
import { recipeFor } from "./recipe.ts";
import type { Role, Runnable } from "./workspaces.ts";

const ANY_HOST = new Set(["0.0.0.0", "::"]);

export interface SupervisorOptions {
  readonly runnables: readonly Runnable[];
  replicasOf(runnable: Runnable): number;
  /** One process runs a replica of everything. */
  readonly compact?: boolean;
  /** The owner's. */
  readonly databaseUrl: string;
  readonly natsUrl: string;
  readonly clusterToken: string;
  readonly secret: string;
  /** Where the first gateway listens; the others take the ports that follow. Port 0 means any free ones. */
  readonly gateway: { readonly host: string; readonly port: number };
  /** Where other devices find the gateway. Links and QR codes use it, unless ORRERY_PUBLIC_URL is set. */
  readonly publicHost?: string | undefined;
  readonly settings: NodeJS.ProcessEnv;
  readonly observer: Observer;
}

interface Place extends Runnable {
  readonly index: number;
  readonly label: string;
  readonly host: string;
  readonly port: number;
}

export interface Replica extends Place {
  /** `host:port`, as reached from this machine. */
  readonly address: string;
  /** For a gateway. */
  readonly url: string;
  readonly process: KeptProcess;
}

export function addressOf({ host, port }: Pick<Place, "host" | "port">): string {
  if (ANY_HOST.has(host)) return `${LOOPBACK}:${port}`;
  return host.includes(":") ? `[${host}]:${port}` : `${host}:${port}`;
}

function addressesOf(places: readonly Place[]): Addresses {
  const addresses: Record<string, string[]> = {};
  for (const place of places.filter(({ role }) => role === "service")) {
    addresses[place.name] = [...(addresses[place.name] ?? []), addressOf(place)];
  }
  return addresses;
}

async function assignPlaces({ runnables, replicasOf, gateway }: SupervisorOptions, ports: PortPool): Promise<Place[]> {
  const places: Place[] = [];
  for (const runnable of runnables) {
    const count = replicasOf(runnable);
    const isGateway = runnable.role === "gateway";
    for (let index = 0; index < count; index++) {
      const label = count > 1 ? `${runnable.name}.${index}` : runnable.name;
      const port = isGateway && gateway.port !== 0 ? gateway.port + index : await ports.take();
      places.push({ ...runnable, index, label, host: isGateway ? gateway.host : LOOPBACK, port });
    }
  }
  return places;
}

/** Runs every replica of every service, each on a port that it keeps across restarts. */
export class Supervisor {
  readonly replicas: readonly Replica[];
  readonly #ports: PortPool;

  private constructor(replicas: readonly Replica[], ports: PortPool) {
    this.replicas = replicas;
    this.#ports = ports;
  }

  /** Chooses ports and credentials, and starts nothing. PostgreSQL must be running. */
  static async plan(options: SupervisorOptions): Promise<Supervisor> {
    const { databaseUrl, natsUrl, clusterToken, secret, settings, observer } = options;
    const urlOf = await serviceUrls(databaseUrl, secret);
    if (!urlOf) observer.notice("DATABASE_URL cannot give each service a role of its own, so they all use that one.");
    const ports = new PortPool();
    const places = await assignPlaces(options, ports);
    const web = places.find(({ role }) => role === "web");
    const gateway = places.find(({ role }) => role === "gateway");
    const urlAt = (place: Pick<Place, "host" | "port">): string =>
      `${settings.ORRERY_TLS_CERTIFICATE ? "https" : "http"}://${addressOf(place)}`;
    const lanUrl = gateway && options.publicHost && urlAt({ host: options.publicHost, port: gateway.port });
    const ORRERY_SERVICES = formatAddresses(addressesOf(places));
    const environmentOf = (place: Place): NodeJS.ProcessEnv => {
      const wiring: Record<Role, NodeJS.ProcessEnv> = {
        service: {
          DATABASE_URL: urlOf?.(place.name) ?? databaseUrl,
          ORRERY_OWNER_DATABASE_URL: databaseUrl,
          NATS_URL: natsUrl,
          ORRERY_SECRET: secret,
          ORRERY_SERVICES,
          ORRERY_PUBLIC_URL: settings.ORRERY_PUBLIC_URL?.trim() || lanUrl,
        },
        gateway: {
          ORRERY_SERVICES,
          ...(web && { ORRERY_WEB_URL: `http://${addressOf(web)}` }),
        },
        web: {},
      };
      const own = { HOST: place.host, PORT: String(place.port), ORRERY_CLUSTER_TOKEN: clusterToken };
      return settingsFor(place.role, { ...settings, ...wiring[place.role], ...own });
    };
    const groups = Map.groupBy(places, (place) => (options.compact ? place.index : place));
    const replicas = [...groups.values()].flatMap((group) => {
      const programs = group.map((place) => ({ ...place, environment: environmentOf(place) }));
      const process = new KeptProcess(recipeFor(programs, settings), observer);
      return group.map((place) => ({ ...place, address: addressOf(place), url: urlAt(place), process }));
    });
    return new Supervisor(replicas, ports);
  }

  get services(): Addresses {
    return addressesOf(this.replicas);
  }

  get gatewayUrls(): string[] {
    return this.#gateways.map(({ url }) => url);
  }

  get #gateways(): Replica[] {
    return this.replicas.filter(({ role }) => role === "gateway");
  }

  get #behindGateways(): Replica[] {
    return this.replicas.filter(({ role }) => role !== "gateway");
  }

  /** Starts whatever is not running. The gateways come last, so that their first attempt to link succeeds. */
  async start(signal?: AbortSignal): Promise<void> {
    for (const group of [this.#behindGateways, this.#gateways]) {
      signal?.throwIfAborted();
      await Promise.all(group.map(({ process }) => process.start()));
    }
    await this.ready();
  }

  /** Waits until everything that was not stopped on purpose serves, and the gateways have found the services. */
  async ready(): Promise<void> {
    await Promise.all(this.replicas.map(({ process }) => process.ready()));
    const running = new Set(this.replicas.filter(({ process }) => !process.isStopped).map(({ name }) => name));
    if (Object.keys(this.services).every((name) => running.has(name))) await Promise.all(this.#gateways.map(linked));
  }

  /** The gateways go first, so that the calls in flight are answered. */
  async stop(signal?: NodeJS.Signals): Promise<void> {
    for (const group of [this.#gateways, this.#behindGateways]) {
      await Promise.all(group.map(({ process }) => process.stop(signal)));
    }
    this.#ports.release();
  }
}
