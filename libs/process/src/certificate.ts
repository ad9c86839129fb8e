import { createPrivateKey, X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { StartupError } from "./settings.ts";

export interface Certificate {
  readonly cert: Buffer;
  readonly key: Buffer;
}

function readPem<Parsed>(file: string, kind: string, parse: (pem: Buffer) => Parsed): [Buffer, Parsed] {
  let pem: Buffer;
  try {
    pem = readFileSync(file);
  } catch (error) {
    throw new StartupError(`${file} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
  try {
    if (pem.includes("-----BEGIN ") && !pem.includes("ENCRYPTED")) return [pem, parse(pem)];
  } catch {
    // OpenSSL's own reason would help nobody.
  }
  throw new StartupError(`${file} holds no ${kind} in PEM form.`);
}

/** Undefined when neither file is named. */
export function readCertificate(chainFile: string | undefined, keyFile: string | undefined): Certificate | undefined {
  if (!chainFile && !keyFile) return undefined;
  if (!chainFile || !keyFile) throw new StartupError("HTTPS needs both a certificate and its key.");
  const [cert, leaf] = readPem(chainFile, "certificate", (pem) => new X509Certificate(pem));
  const [key, privateKey] = readPem(keyFile, "unencrypted private key", createPrivateKey);
  if (!leaf.checkPrivateKey(privateKey)) throw new StartupError(`${keyFile} is not the key of ${chainFile}.`);
  if (leaf.validToDate < new Date()) throw new StartupError(`${chainFile} expired on ${leaf.validTo}.`);
  return { cert, key };
}

/** Where a phone meets no warning: an address of this machine that the certificate names, or else its first name. */
export function certifiedHost({ cert }: Certificate, addresses: readonly string[]): string {
  const leaf = new X509Certificate(cert);
  const names = Array.from(leaf.subjectAltName?.matchAll(/DNS:([\w.-]+)/g) ?? [], ([, name]) => name);
  const host = addresses.find((address) => leaf.checkIP(address)) ?? names.find((name) => name !== "localhost");
  if (host) return host;
  throw new StartupError(
    `The certificate names neither ${addresses.join(" nor ")} nor any one host. Set ORRERY_PUBLIC_URL to an address that it covers.`,
  );
}
