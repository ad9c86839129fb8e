import type { IncomingMessage, ServerResponse } from "node:http";
import { fromBinary, toJsonString } from "@bufbuild/protobuf";
import { RefusalError } from "@orrery/protocol";
import type { Caller } from "@orrery/protocol/platform/v1/link";
import type { Gateway } from "../gateway.ts";
import { rateLimited } from "../rate-limit.ts";
import { hashToken } from "../sessions.ts";
import { exportFor } from "./export.ts";
import { readMessage, sendJson, sendRefusal } from "./json.ts";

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
    if (request.headers.origin) response.setHeader("access-control-allow-origin", request.headers.origin);
    if (request.method === "OPTIONS") response.writeHead(204, PREFLIGHT_HEADERS).end();
    else sendJson(response, 200, await answer(gateway, name, request));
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

async function answer(gateway: Gateway, name: string, request: IncomingMessage): Promise<string> {
  if (request.method !== "POST") throw new RefusalError("method_not_allowed", "Call a method with POST.");
  if (name === "export") return exportFor(gateway, await authenticate(gateway, request));
  const caller = gateway.cluster.method(name).knowsPlayer ? await authenticate(gateway, request) : undefined;
  if (!gateway.allowsCall(caller, gateway.addressOf(request))) throw rateLimited();
  const method = gateway.methodFor(name, caller);
  const { input, output } = method.descriptor;
  const body = await readMessage(request, input);
  const commandId = String(request.headers["idempotency-key"] ?? "");
  const traceparent = String(request.headers.traceparent ?? "");
  const bytes = await gateway.forward(method, { body, caller, commandId, traceparent }, ({ client }, call) =>
    client.send(call.method, call.body, call),
  );
  return toJsonString(output, fromBinary(output, bytes), { alwaysEmitImplicit: true });
}

async function authenticate(gateway: Gateway, request: IncomingMessage): Promise<Caller | undefined> {
  const token = /^bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
  return token ? gateway.authenticate(hashToken(token), gateway.addressOf(request)) : undefined;
}
