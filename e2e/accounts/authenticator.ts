import { generateKeyPairSync, hash, randomBytes, sign } from "node:crypto";
import { CredentialServiceDefinition as Credentials } from "@orrery/protocol/identity/v1/credentials";

export const ORIGIN = "https://play.example";
const [PRESENT, VERIFIED, HAS_KEY] = [0x01, 0x04, 0x40];

/** As much of CBOR as an attestation needs: small numbers, and texts, bytes, lists and maps that are short. */
function cbor(value): Buffer {
  const head = (type, size) => Buffer.from(size < 24 ? [(type << 5) | size] : [(type << 5) | 24, size]);
  if (typeof value === "number") return value < 0 ? head(1, -1 - value) : head(0, value);
  if (typeof value === "string") return Buffer.concat([head(3, value.length), Buffer.from(value)]);
  if (Buffer.isBuffer(value)) return Buffer.concat([head(2, value.length), value]);
  if (Array.isArray(value)) return Buffer.concat([head(4, value.length), ...value.map(cbor)]);
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return Buffer.concat([head(5, entries.length), ...entries.flat().map(cbor)]);
}

/** A passkey with no browser, which can also give the answers that a browser would not. */
export class Passkey {
  id = randomBytes(16).toString("base64url");
  readonly #keys = generateKeyPairSync("ec", { namedCurve: "P-256" });

  create(optionsJson: string, { origin = ORIGIN, isVerified = true, fmt = "none", attStmt = {} } = {}): string {
    const { challenge, rp } = JSON.parse(optionsJson);
    const { x, y } = this.#keys.publicKey.export({ format: "jwk" });
    const [id, ...point] = [this.id, x, y].map((part) => Buffer.from(part, "base64url"));
    const key = new Map([1, 3, -1, -2, -3].map((label, index) => [label, [2, -7, 1, ...point][index]]));
    const start = dataFor(rp.id, HAS_KEY | (isVerified ? VERIFIED : 0), 0);
    const authData = Buffer.concat([start, Buffer.alloc(16), Buffer.from([0, id.length]), id, cbor(key)]);
    const clientDataJSON = Buffer.from(JSON.stringify({ type: "webauthn.create", challenge, origin }));
    return this.#json({ clientDataJSON, attestationObject: cbor({ fmt, attStmt, authData }) });
  }

  sign(optionsJson: string, { origin = ORIGIN, isVerified = true, counter = 0 } = {}): string {
    const { challenge, rpId } = JSON.parse(optionsJson);
    const authenticatorData = dataFor(rpId, isVerified ? VERIFIED : 0, counter);
    const clientDataJSON = Buffer.from(JSON.stringify({ type: "webauthn.get", challenge, origin }));
    const signed = Buffer.concat([authenticatorData, hash("sha256", clientDataJSON, "buffer")]);
    return this.#json({ clientDataJSON, authenticatorData, signature: sign("sha256", signed, this.#keys.privateKey) });
  }

  /** `ask` calls a method as the player. */
  async addBy(ask, { device = "", ...faults } = {}): Promise<this> {
    const { optionsJson } = await ask(Credentials, "beginPasskey", { origin: ORIGIN });
    await ask(Credentials, "addPasskey", { passkeyJson: this.create(optionsJson, faults), device });
    return this;
  }

  #json(parts: Record<string, Buffer>): string {
    const encoded = Object.entries(parts).map(([name, bytes]) => [name, bytes.toString("base64url")]);
    return JSON.stringify({ id: this.id, rawId: this.id, type: "public-key", response: Object.fromEntries(encoded) });
  }
}

function dataFor(site: string, flags: number, counter: number): Buffer {
  return Buffer.concat([hash("sha256", site, "buffer"), Buffer.from([PRESENT | flags, 0, 0, 0, counter])]);
}
