import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import {
  asArguments,
  DATABASE,
  LOOPBACK,
  newSecret,
  OWNER,
  POSTGRES_SETTINGS,
  PortPool,
  postgresUrl,
  query,
  runAtExit,
} from "@orrery/local";
import { GenericContainer, getContainerRuntimeClient, type StartedTestContainer, Wait } from "testcontainers";
import type { Backend } from "./servers-backend.ts";

const POSTGRES_IMAGE = process.env.POSTGRES_IMAGE || "postgres:17";
const NATS_IMAGE = process.env.NATS_IMAGE || "nats:2";
const START_TIMEOUT_MS = 120_000;
const SCRIPT_PATH = "/tmp/script.sql";

export async function engineAnswers(): Promise<boolean> {
  return getContainerRuntimeClient().then(
    () => true,
    () => false,
  );
}

class PinnedContainer extends GenericContainer {
  /** Left to choose, the engine would pick another port at each restart, and open it to the network. */
  withPinnedPort(container: number, host: number, engineHost: string): this {
    this.withExposedPorts({ container, host });
    const HostIp = ["localhost", LOOPBACK].includes(engineHost) ? LOOPBACK : "";
    this.hostConfig.PortBindings[`${container}/tcp`] = [{ HostIp, HostPort: String(host) }];
    return this;
  }
}

/** A container that can be killed and started again with its data. */
class Server {
  readonly container: StartedTestContainer;
  readonly #callOff: () => void;

  constructor(container: StartedTestContainer) {
    this.container = container;
    // Testcontainers' own reaper can be switched off.
    this.#callOff = runAtExit('docker rm -fv "$1"', container.getId());
  }

  async turn(to: "on" | NodeJS.Signals): Promise<void> {
    const handle = (await getContainerRuntimeClient()).container.getById(this.container.getId());
    const { State } = await handle.inspect();
    if (to === "on" && !State.Running) await handle.start();
    if (to !== "on" && State.Running) await handle.kill({ signal: to }).then(() => handle.wait());
  }

  async remove(): Promise<void> {
    await this.container.stop({ timeout: 0 });
    this.#callOff();
  }
}

async function untilItWorks(attempt: () => Promise<unknown>): Promise<void> {
  const deadlineMs = performance.now() + START_TIMEOUT_MS;
  for (;;) {
    try {
      await attempt();
      return;
    } catch (error) {
      if (performance.now() > deadlineMs) throw error;
      await sleep(100);
    }
  }
}

/** The engine's proxy accepts connections before the server does, so only a greeting shows that NATS is there. */
async function hearGreeting(host: string, port: number): Promise<void> {
  const socket = connect(port, host);
  socket.on("end", () => socket.destroy(new Error("NATS hung up")));
  await once(socket, "data").finally(() => socket.destroy());
}

export async function startContainerServers(durable: boolean): Promise<Backend> {
  await using cleanUp = new AsyncDisposableStack();
  const { host } = (await getContainerRuntimeClient()).info.containerRuntime;
  const ports = cleanUp.adopt(new PortPool(), (pool) => pool.release());
  const [postgresPort, natsPort, password, token] = [await ports.take(), await ports.take(), newSecret(), newSecret()];
  const databaseUrl = postgresUrl(host, postgresPort, password);
  const run = async (container: GenericContainer, readyLine: RegExp): Promise<Server> =>
    new Server(
      await container.withWaitStrategy(Wait.forLogMessage(readyLine)).withStartupTimeout(START_TIMEOUT_MS).start(),
    );

  const postgres = await run(
    new PinnedContainer(POSTGRES_IMAGE)
      .withPinnedPort(5432, postgresPort, host)
      .withEnvironment({ POSTGRES_USER: OWNER, POSTGRES_PASSWORD: password, POSTGRES_DB: DATABASE })
      .withCommand(["postgres", ...asArguments({ ...POSTGRES_SETTINGS, fsync: durable ? "on" : "off" })]),
    /listening on IPv4/,
  );
  cleanUp.defer(() => postgres.remove());
  const newNats = (): Promise<Server> =>
    run(
      new PinnedContainer(NATS_IMAGE).withPinnedPort(4222, natsPort, host).withCommand(["-js", "--auth", token]),
      /Server is ready/,
    );
  let nats = await newNats();
  cleanUp.defer(() => nats.remove());

  const startPostgres = async (): Promise<void> => {
    await postgres.turn("on");
    await untilItWorks(() => query(databaseUrl, "select"));
  };
  await startPostgres();

  const running = cleanUp.move();
  return {
    databaseUrl,
    natsUrl: `nats://${token}@${host}:${natsPort}`,
    crashPostgres: () => postgres.turn("SIGQUIT"),
    startPostgres,
    stopNats: () => nats.turn("SIGINT"),
    async startNats() {
      await nats.turn("on");
      await untilItWorks(() => hearGreeting(host, natsPort));
    },
    async wipeNats() {
      await nats.remove();
      nats = await newNats();
    },
    async kill() {
      await Promise.all([postgres.turn("SIGKILL"), nats.turn("SIGKILL")]);
    },
    async runClient(program, args, script) {
      if (script) await postgres.container.copyContentToContainer([{ content: script, target: SCRIPT_PATH }]);
      const command = [program, ...args, ...(script ? ["--file", SCRIPT_PATH] : [])];
      const env = { PGHOST: LOOPBACK, PGUSER: OWNER, PGPASSWORD: password };
      const { exitCode, stdout, stderr } = await postgres.container.exec(command, { env });
      if (exitCode !== 0) throw new Error(`${program} failed: ${stderr}`);
      return stdout;
    },
    stop: () => running.disposeAsync(),
  };
}
