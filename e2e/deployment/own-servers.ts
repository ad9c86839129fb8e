import { join } from "node:path";
import { newSecret } from "@orrery/local";
import { scratchFolder } from "@orrery/testkit/servers";
import { kubectl, kubectlWith } from "./cluster.ts";
import { run } from "./programs.ts";

function server(name: string, port: number, uid: number, container: object) {
  const metadata = { name, labels: { server: name } };
  const scratch = ["/var/lib/postgresql/data", "/run/postgresql"].map((mountPath, at) => ({
    name: `at${at}`,
    mountPath,
  }));
  const spec = {
    securityContext: { runAsNonRoot: true, runAsUser: uid, fsGroup: uid, seccompProfile: { type: "RuntimeDefault" } },
    volumes: [
      { name: "tls", secret: { secretName: "own-tls", defaultMode: 0o640 } },
      ...scratch.map(({ name }) => ({ name, emptyDir: {} })),
    ],
    containers: [
      {
        name,
        ...container,
        securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ["ALL"] } },
        readinessProbe: { tcpSocket: { port }, periodSeconds: 1 },
        volumeMounts: [{ name: "tls", mountPath: "/tls" }, ...scratch],
      },
    ],
  };
  return [
    { apiVersion: "v1", kind: "Pod", metadata, spec },
    { apiVersion: "v1", kind: "Service", metadata, spec: { selector: metadata.labels, ports: [{ port }] } },
  ];
}

/** A PostgreSQL and a NATS with TLS and a secret, as an operator would bring them. Gives the values that use them. */
export async function startOwnServers({ postgresql, nats }) {
  const folder = scratchFolder();
  const [key, certificate] = [join(folder.path, "tls.key"), join(folder.path, "ca.crt")];
  const names = ["-subj", "/CN=own", "-addext", "subjectAltName=DNS:own-postgres,DNS:own-nats"];
  await run([
    "openssl",
    "req",
    "-x509",
    "-newkey",
    "rsa:2048",
    "-nodes",
    ...names,
    "-keyout",
    key,
    "-out",
    certificate,
  ]);
  await kubectl("create", "secret", "generic", "own-tls", `--from-file=${key}`, `--from-file=${certificate}`);
  await folder.remove();

  const password = newSecret();
  const tls = ["ssl=on", "ssl_cert_file=/tls/ca.crt", "ssl_key_file=/tls/tls.key"];
  const stringData = {
    DATABASE_URL: `postgres://postgres:${password}@own-postgres/postgres?sslmode=verify-full`,
    NATS_URL: `tls://${password}@own-nats:4222`,
    ORRERY_SECRET: newSecret(),
    ORRERY_CLUSTER_TOKEN: newSecret(),
  };
  const items = [
    { apiVersion: "v1", kind: "Secret", metadata: { name: "own" }, stringData },
    ...server("own-postgres", 5432, postgresql.uid, {
      image: postgresql.image,
      args: ["postgres", ...tls.flatMap((setting) => ["-c", setting])],
      env: [
        { name: "POSTGRES_PASSWORD", value: password },
        { name: "PGDATA", value: "/var/lib/postgresql/data/own" },
      ],
    }),
    ...server("own-nats", 4222, 1000, {
      image: nats.image,
      args: ["--jetstream", "--auth", password, "--tls", "--tlscert", "/tls/ca.crt", "--tlskey", "/tls/tls.key"],
    }),
  ];
  await kubectlWith({ input: JSON.stringify({ apiVersion: "v1", kind: "List", items }) }, "apply", "--filename", "-");
  await kubectl("wait", "--for=condition=Ready", "--timeout=3m", "pod/own-postgres", "pod/own-nats");
  return { existingSecret: "own", caSecret: "own-tls", postgresql: { bundled: false }, nats: { bundled: false } };
}
