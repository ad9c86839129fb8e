import { createECDH, createHash } from "node:crypto";
import type { Identity } from "../tables.ts";

const TIMEOUT_MS = 10_000;
/** Nothing was sent, so trying again cannot tell anyone twice. */
const UNREACHED = new Set(["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "ENETUNREACH", "UND_ERR_CONNECT_TIMEOUT"]);

export interface Vapid {
  readonly subject: string;
  readonly publicKey: string;
  readonly privateKey: string;
}

export interface Outcome {
  /** `gone` is a dead subscription. After `failed`, the push may or may not have been taken. */
  readonly verdict: "taken" | "gone" | "later" | "failed";
  readonly cause: string;
}

/** The keys follow from the installation's secret, so every replica has the same. */
export function vapidOf(service: Identity, publicUrl = ""): Vapid {
  const privateKey = service.keyedHash("vapid", "");
  const curve = createECDH("prime256v1");
  curve.setPrivateKey(privateKey);
  return {
    subject: publicUrl.startsWith("https://") ? publicUrl : "mailto:orrery@example.org",
    publicKey: curve.getPublicKey("base64url"),
    privateKey: privateKey.toString("base64url"),
  };
}

/** Encrypts and signs a message, and gives the function that posts it. */
export async function preparePost(
  vapid: Vapid,
  { endpoint, p256dh, auth }: { endpoint: string; p256dh: string; auth: string },
  message: { readonly tag: string; readonly expiresAtMs: number; readonly isOver: boolean },
): Promise<() => Promise<Outcome>> {
  const { generateRequestDetails } = await import("web-push");
  const { headers, body } = generateRequestDetails({ endpoint, keys: { p256dh, auth } }, JSON.stringify(message), {
    vapidDetails: vapid,
    TTL: Math.max(0, Math.floor((message.expiresAtMs - Date.now()) / 1000)),
    urgency: message.isOver ? "normal" : "high",
    // With the device's secret in it, so that a push service cannot tell who plays together.
    topic: createHash("sha256").update(`${auth} ${message.tag}`).digest("hex").slice(0, 32),
  });
  return async () => {
    try {
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const request = { method: "POST", headers, body: new Uint8Array(body), redirect: "manual", signal } as const;
      const response = await fetch(endpoint, request);
      await response.body?.cancel();
      return { verdict: verdictOf(response.status), cause: `status ${response.status}` };
    } catch (error) {
      const cause = (error as { cause?: { code?: string } }).cause?.code ?? (error as Error).name;
      return { verdict: UNREACHED.has(cause) ? "later" : "failed", cause };
    }
  };
}

function verdictOf(status: number): Outcome["verdict"] {
  if (status >= 200 && status < 300) return "taken";
  // A 401 or 403 means that it was made for another key. The device subscribes again at its next visit.
  if ([401, 403, 404, 410].includes(status)) return "gone";
  return [429, 500, 503].includes(status) ? "later" : "failed";
}
