import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { certifiedHost, readCertificate } from "@orrery/process";
import { runOrrery, startPlatform } from "@orrery/testkit/platform";
import { scratchFolder } from "@orrery/testkit/servers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";

const folder = scratchFolder();
afterAll(() => folder.remove());

function certify(name, names) {
  const [chain, key] = ["chain", "key"].map((kind) => join(folder.path, `${name}-${kind}.pem`));
  const flags = `req -x509 -nodes -newkey rsa:2048 -subj /CN=${name} -addext subjectAltName=${names}`;
  execFileSync("openssl", [...flags.split(" "), "-out", chain, "-keyout", key], { stdio: "ignore" });
  return [chain, key];
}
const [chain, key] = certify("home", "DNS:localhost,DNS:play.example,IP:127.0.0.1,IP:192.168.1.4");
const [wildChain, wildKey] = certify("wild", "DNS:*.example");

test("with a certificate, the gateway serves its sockets over TLS", async () => {
  const platform = await startPlatform({
    services: ["identity"],
    env: { ORRERY_TLS_CERTIFICATE: chain, ORRERY_TLS_KEY: key },
  });
  onTestFinished(() => platform.stop());
  const [url] = platform.gatewayUrls;
  const socket = new WebSocket(`${url.replace(/^https/, "wss")}/socket`, { ca: readFileSync(chain), origin: url });
  const [response] = await once(socket, "upgrade");
  expect(response.socket.authorized).toBe(true);
  socket.terminate();
});

test("links use an address that the certificate names", () => {
  expect(certifiedHost(readCertificate(chain, key), ["10.0.0.9", "192.168.1.4"])).toBe("192.168.1.4");
  expect(certifiedHost(readCertificate(chain, key), ["10.0.0.9"])).toBe("play.example");
  expect(() => certifiedHost(readCertificate(wildChain, wildKey), ["10.0.0.9"])).toThrow("Set ORRERY_PUBLIC_URL");
});

test("a wrong certificate stops the start, with the cause", async () => {
  expect(() => readCertificate(chain, undefined)).toThrow("both a certificate and its key");
  expect(() => readCertificate(key, chain)).toThrow("holds no certificate");
  expect(() => readCertificate(`${chain}.missing`, key)).toThrow("cannot be read (ENOENT)");
  const flags = ["--certificate", chain, "--key", wildKey];
  const { code, stderr } = await runOrrery(["up", ...flags], { ORRERY_DATA: join(folder.path, "data") });
  expect([code, stderr]).toEqual([1, `${wildKey} is not the key of ${chain}.\n`]);
});
