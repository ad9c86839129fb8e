import { execFileSync } from "node:child_process";
import { createDecipheriv, createECDH, createPublicKey, type ECDH, hkdfSync, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { scratchFolder } from "./servers-scratch.ts";

export interface Push {
  /** Decrypted. */
  readonly message: { readonly tag: string; readonly [field: string]: unknown };
  readonly ttlSeconds: number;
  readonly topic: string;
  /** The VAPID key that signed it. */
  readonly publicKey: string;
}

export interface PushDevice {
  /** The request of `Subscribe`. */
  readonly subscription: { readonly endpoint: string; readonly p256dh: string; readonly auth: string };
  /** Those that were taken. */
  readonly pushes: Push[];
  /** The next posts are refused with these, in order. A redirect leads back to the device. */
  readonly refusals: number[];
}

export interface PushService {
  /** For `startPlatform`: it lists this service, and trusts its certificate. */
  readonly env: NodeJS.ProcessEnv;
  newDevice(): PushDevice;
  stop(): Promise<void>;
}

/** RFC 8291, without the library that encrypts. */
function decrypt(body: Buffer, own: ECDH, auth: Buffer): Push["message"] {
  const [salt, theirs, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), own.getPublicKey(), theirs]);
  const secret = Buffer.from(hkdfSync("sha256", own.computeSecret(theirs), auth, info, 32));
  const derive = (name: string, bytes: number): Buffer =>
    Buffer.from(hkdfSync("sha256", secret, salt, `Content-Encoding: ${name}\0`, bytes));
  const cipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12));
  cipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

/** RFC 8292. */
function signerOf(authorization: string, origin: string): string {
  const [, header, claims = "", signature = "", publicKey = ""] =
    /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization) ?? [];
  const point = Buffer.from(publicKey, "base64url");
  const [x, y] = [point.toString("base64url", 1, 33), point.toString("base64url", 33)];
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const signed = Buffer.from(`${header}.${claims}`);
  const isSigned = verify("sha256", signed, { key, dsaEncoding: "ieee-p1363" }, Buffer.from(signature, "base64url"));
  if (isSigned && JSON.parse(Buffer.from(claims, "base64url").toString()).aud === origin) return publicKey;
  throw new Error("A push was not signed for this service");
}

/** A push service on loopback, over HTTPS. It also plays the browsers that subscribe to it. */
export async function startPushService(): Promise<PushService> {
  const folder = scratchFolder();
  const [cert, key] = [join(folder.path, "cert.pem"), join(folder.path, "key.pem")];
  const flags = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=push -addext";
  execFileSync("openssl", [...flags.split(" "), "subjectAltName=IP:127.0.0.1", "-out", cert, "-keyout", key], {
    stdio: "ignore",
  });
  const devices = new Map<string, PushDevice & { own: ECDH; auth: Buffer }>();
  const server = createServer({ cert: readFileSync(cert), key: readFileSync(key) }, async (request, response) => {
    const { url = "", headers } = request;
    // A service that is killed leaves half a request.
    const [device, body] = [devices.get(url), await buffer(request).catch(() => undefined)];
    if (!device || !body) return void response.writeHead(404).end();
    const refusal = device.refusals.shift();
    if (refusal) return void response.writeHead(refusal, { location: origin + url }).end();
    device.pushes.push({
      message: decrypt(body, device.own, device.auth),
      ttlSeconds: Number(headers.ttl),
      topic: String(headers.topic),
      publicKey: signerOf(headers.authorization ?? "", origin),
    });
    response.writeHead(201).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `https://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    env: { ORRERY_PUSH_SERVICES: origin, NODE_EXTRA_CA_CERTS: cert },
    newDevice() {
      const [path, own, auth] = [`/${crypto.randomUUID()}`, createECDH("prime256v1"), randomBytes(16)];
      const keys = { p256dh: own.generateKeys("base64url"), auth: auth.toString("base64url") };
      const device = { subscription: { endpoint: origin + path, ...keys }, pushes: [], refusals: [], own, auth };
      devices.set(path, device);
      return device;
    },
    async stop() {
      server.close();
      server.closeAllConnections();
      await folder.remove();
    },
  };
}
