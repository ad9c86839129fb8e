import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { IMAGE, run } from "./programs.ts";

const { NODE_IMAGE, POSTGRES_IMAGE = "postgres:17", NATS_IMAGE = "nats:2-alpine", LOAD_IMAGE } = process.env;
const FORWARD_CHECK_MS = 2000;
const FORWARD_TIMEOUT_MS = 5000;
const CHART = "deploy/helm/orrery";

export const namespace = `orrery-test-${crypto.randomUUID().slice(0, 8)}`;
export const kubectlWith = (options, ...args) => run(["kubectl", "--namespace", namespace, ...args], options);
export const kubectl = (...args) => kubectlWith({}, ...args);
export const get = async (...args) => JSON.parse(await kubectl("get", ...args, "--output", "json"));

const load = (image) => LOAD_IMAGE && run(["sh", "-c", `${LOAD_IMAGE} "$0"`, image]);

/** The image of a later release, in which every service has one more migration. */
export async function buildNextRelease(): Promise<string> {
  const migration = `"9999-next": "alter table events add column next_release text"`;
  const input = `FROM ${IMAGE}
USER root
RUN sed -i '/^const STORE_MIGRATIONS/s/{/{ ${migration},/' /app/libs/event-store/src/migrate.ts
USER 1000:1000`;
  await run(["docker", "build", "--tag", `${IMAGE}-next`, "-"], { input });
  await load(`${IMAGE}-next`);
  return `${IMAGE}-next`;
}

export async function buildImage(): Promise<string> {
  const base = NODE_IMAGE ? ["--build-arg", `NODE_IMAGE=${NODE_IMAGE}`] : [];
  await run(["docker", "build", "--file", "deploy/Dockerfile", "--tag", IMAGE, ...base, "."]);
  return IMAGE;
}

/** Copies an image to the cluster, and gives the values that suit the cluster. */
export async function prepareCluster(image: string) {
  await load(image);
  await run(["kubectl", "create", "namespace", namespace]);
  await run(["kubectl", "label", "namespace", namespace, "pod-security.kubernetes.io/enforce=restricted"]);
  const uid = Number(await run(["docker", "run", "--rm", "--entrypoint", "id", POSTGRES_IMAGE, "-u", "postgres"]));
  const hasVolumes = JSON.stringify(await get("storageclasses")).includes('is-default-class":"true"');
  const small = { resources: { requests: { cpu: "10m" } } };
  return {
    image,
    // The test scales by hand, and must fit on two cores.
    defaults: { autoscaling: { enabled: false }, ...small },
    postgresql: { image: POSTGRES_IMAGE, uid, persistence: { enabled: hasVolumes }, ...small },
    nats: { image: NATS_IMAGE, ...small },
    backup: { enabled: true, ...(!hasVolumes && { volume: { emptyDir: { sizeLimit: "1Gi" } } }) },
  };
}

export function helm(release: string, values: object, ...flags: string[]): Promise<string> {
  const command = ["helm", "upgrade", "--install", release, CHART, "--namespace", namespace, "--timeout", "8m"];
  return run([...command, "--values", "-", ...flags], { input: JSON.stringify(values) });
}

/** Those that are ready, and not on their way out. */
export async function readyPods(component: string) {
  const { items } = await get("pods", "--selector", `app.kubernetes.io/component=${component}`);
  return items.filter(
    ({ metadata, status }) =>
      !metadata.deletionTimestamp &&
      status.conditions?.some(({ type, status }) => type === "Ready" && status === "True"),
  );
}

/** A forward leads to one pod, and may hang when that goes, so it is replaced whenever it stops answering. */
export function keepForwarding(service: string, port: number): () => void {
  const stopping = new AbortController();
  const args = ["--namespace", namespace, "port-forward", `service/${service}`, `${port}:8080`];
  const answers = () =>
    fetch(`http://127.0.0.1:${port}/healthz`, { signal: AbortSignal.timeout(FORWARD_TIMEOUT_MS) }).then(
      (response) => response.text(),
      () => "",
    );
  void (async () => {
    while (!stopping.signal.aborted) {
      const forward = spawn("kubectl", args, { stdio: "ignore", signal: stopping.signal }).on("error", () => {});
      do await sleep(FORWARD_CHECK_MS);
      while (await answers());
      forward.kill("SIGKILL");
    }
  })();
  return () => stopping.abort();
}
