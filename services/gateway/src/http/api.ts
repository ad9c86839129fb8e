import type { IncomingMessage, ServerResponse } from "node:http";
import { RefusalError, unavailable } from "@orrery/protocol";
import type { Caller } from "@orrery/protocol/platform/v1/link";
import { Sender } from "../cluster/sender.ts";
import type { Gateway } from "../gateway.ts";
import { rateLimited } from "../rate-limit.ts";
import { hashToken } from "../sessions.ts";
import { readBody } from "./body.ts";
import { exportFor } from "./export.ts";
import { decodeMessage, encodeMessage, parseBody, sendJson, sendRefusal } from "./json.ts";
import { isLarge } from "./large-json.ts";
import { hasPlainForm, plainAnswer, wantsPlain } from "./plain/answer.ts";
import { type Ask, withEncodedSettings } from "./plain/settings.ts";

type Json = string | Uint8Array;

const ANSWER_TIMEOUT_MS = 30_000;
const PREFLIGHT_HEADERS = {
  "access-control-allow-methods": "POST",
  "access-control-allow-headers": "authorization, content-type, idempotency-key, traceparent",
  "access-control-max-age": "3600",
};

/** `POST /api/<package.Service>/<Method>`: every public method, as protobuf JSON. */
export async function serveApi(
  gateway: Gateway,
  name: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  try {
    if (!gateway.allowsOrigin(request)) throw foreignOrigin();
    if (request.headers.origin) {
      response.setHeader("access-control-allow-origin", request.headers.origin);
      response.setHeader("access-control-expose-headers", "date, retry-after");
    }
    if (request.method === "OPTIONS") response.writeHead(204, PREFLIGHT_HEADERS).end();
    else sendJson(response, 200, await answerInTime(gateway, name, request, response));
  } catch (error) {
    sendRefusal(response, gateway.toRefusal(error));
  }
}

export function foreignOrigin(): RefusalError {
  return new RefusalError(
    "forbidden",
    "Pages from this origin are not allowed. An operator can list it in ORRERY_ORIGINS.",
  );
}

async function answerInTime(
  gateway: Gateway,
  name: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<Json> {
  const sender = new Sender();
  const overdue = Promise.withResolvers<never>();
  const timer = setTimeout(() => overdue.reject(unavailable("The service did not answer.")), ANSWER_TIMEOUT_MS);
  response.on("close", () => sender.leave());
  return Promise.race([answer(gateway, name, request, sender), overdue.promise]).finally(() => clearTimeout(timer));
}

async function answer(gateway: Gateway, name: string, request: IncomingMessage, sender: Sender): Promise<Json> {
  if (request.method !== "POST") throw new RefusalError("method_not_allowed", "Call a method with POST.");
  if (name === "export") return exportFor(gateway, await authenticate(gateway, request));
  const caller = gateway.cluster.method(name).knowsPlayer ? await authenticate(gateway, request) : undefined;
  const address = gateway.addressOf(request);
  if (!gateway.allowsCall(caller, address)) throw rateLimited();
  const method = gateway.methodFor(name, caller);
  const { input, output } = method.descriptor;
  const isPlain = wantsPlain(request) && hasPlainForm(method);
  const sent = await readBody(request, gateway.arrivals, address);
  const commandId = String(request.headers["idempotency-key"] ?? "");
  const traceparent = String(request.headers.traceparent ?? "");
  const askerId = caller?.playerId ?? address;
  const from = { caller, askerId, address, traceparent };
  const ask: Ask = (other, body) =>
    gateway.forward(gateway.methodFor(other, caller), { ...from, body, commandId: "" }, sender);
  const asker = sender.asAsker(askerId);
  // No room's settings come near that size.
  const body = isLarge(sent)
    ? await gateway.largeJson.convert(method, "request", sent, asker)
    : encodeMessage(await withEncodedSettings(gateway.cluster, name, parseBody(sent), ask), input);
  const bytes = await gateway.forward(method, { ...from, body, commandId }, sender);
  if (isLarge(bytes) && !isPlain) return gateway.largeJson.convert(method, "answer", bytes, asker);
  const json = decodeMessage(bytes, output);
  return JSON.stringify(isPlain ? await plainAnswer(gateway.cluster, method, json, askerId) : json);
}

export function bearerOf(request: IncomingMessage): string | undefined {
  return /^bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
}

async function authenticate(gateway: Gateway, request: IncomingMessage): Promise<Caller | undefined> {
  const token = bearerOf(request);
  return token ? gateway.authenticate(hashToken(token), gateway.addressOf(request)) : undefined;
}
