import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import type { DescMethod } from "@bufbuild/protobuf";
import * as grpc from "@grpc/grpc-js";
import { ReflectionService } from "@grpc/reflection";
import { cannotListen, type Stop } from "@orrery/process";
import { type MethodDefinition, methodPath, type RequestOf, type ResponseOf } from "@orrery/protocol";
import { encodeFile, encodeFileSet, filesOf, policyOf } from "@orrery/protocol/descriptors";
import { encodeToBuffer, MAX_MESSAGE_BYTES, readHeaders, toBuffer, toGrpcError } from "@orrery/protocol/grpc";
import { AdminServiceDefinition } from "@orrery/protocol/platform/v1/admin";
import { ConnectRequest, ConnectResponse, LinkServiceDefinition } from "@orrery/protocol/platform/v1/link";
import { HealthImplementation } from "grpc-health-check";
import { audited, listActions } from "../admin/actions.ts";
import * as admin from "../admin/admin.ts";
import { findStreams } from "../admin/find-streams.ts";
import { rebuild } from "../admin/rebuild.ts";
import { repin } from "../admin/repin.ts";
import { getStatus } from "../admin/status.ts";
import { decodeRequest } from "../calls/decode-request.ts";
import type { Replica } from "../replica.ts";
import { requireCredential } from "./credential.ts";
import { Link } from "./link.ts";

const DRAIN_TIMEOUT_MS = 5000;
const THE_CLUSTER = { id: "" };
const asIs = (bytes: Buffer): Buffer => bytes;

/** Serves the replica's methods, the gateways' links, administration, health and reflection. */
export async function serveGrpc(replica: Replica, host: string, port: number, clusterToken: string): Promise<Stop> {
  const server = new grpc.Server({
    interceptors: [requireCredential(clusterToken)],
    "grpc.max_receive_message_length": MAX_MESSAGE_BYTES,
    // Ends the watches of a gateway that vanished without closing.
    "grpc.keepalive_time_ms": 10_000,
    "grpc.keepalive_timeout_ms": 10_000,
    "grpc.enable_channelz": 0,
  });
  const services = replica.router.services.map(({ fullName }) => fullName);
  serveMethods(server, replica);
  serveAdmin(server, replica);
  const links = serveLinks(server, replica, services);
  const health = new HealthImplementation({ "": "SERVING" });
  health.addToServer(server);
  const fileDescriptorProtos = filesOf(replica.registry, [...services, AdminServiceDefinition.fullName]).map(
    encodeFile,
  );
  // It is typed for all that proto-loader makes, and reads only the descriptors.
  new ReflectionService({ all: { fileDescriptorProtos } } as never).addToServer(server);

  const address = `${host.includes(":") ? `[${host}]` : host}:${port}`;
  await promisify(server.bindAsync.bind(server))(address, grpc.ServerCredentials.createInsecure()).catch((error) => {
    throw cannotListen(host, port, error);
  });
  return async () => {
    health.setStatus("", "NOT_SERVING");
    const drained = Promise.all([
      ...Array.from(links, (link) => link.drain()),
      promisify(server.tryShutdown.bind(server))(),
    ]);
    await Promise.race([drained, sleep(DRAIN_TIMEOUT_MS)]);
    server.forceShutdown();
  };
}

function serveMethods(server: grpc.Server, { router }: Replica): void {
  for (const service of router.services) {
    for (const definition of Object.values(service.methods)) {
      const method = methodPath(service, definition);
      const handle: grpc.handleUnaryCall<Buffer, Uint8Array> = ({ request, metadata }, reply) => {
        router.answer({ method, body: request, ...readHeaders(metadata) }, THE_CLUSTER).then(
          (answer) => reply(null, answer),
          (refusal) => reply(toGrpcError(refusal)),
        );
      };
      server.register(`/${method}`, handle, toBuffer, asIs, "unary");
    }
  }
}

function serveLinks(server: grpc.Server, replica: Replica, services: string[]): ReadonlySet<Link> {
  const links = new Set<Link>();
  const { settingsTypes, replayFrameType } = replica.encodedTypes;
  const files = filesOf(
    replica.registry,
    [...services, ...Object.values(settingsTypes), replayFrameType].filter(Boolean),
  );
  const description = { services, settingsTypes, replayFrameType, descriptors: encodeFileSet(files) };
  replica.monitor.listeners.add(() => {
    for (const link of links) link.report(replica.monitor.health);
  });
  const handle: grpc.handleBidiStreamingCall<ConnectRequest, ConnectResponse> = (stream) => {
    const link = new Link(stream, { description, database: replica.monitor.health }, replica.router, replica.watches);
    links.add(link);
    stream.on("close", () => links.delete(link));
  };
  server.register<ConnectRequest, ConnectResponse>(
    `/${methodPath(LinkServiceDefinition, LinkServiceDefinition.methods.connect)}`,
    handle,
    (response) => encodeToBuffer(ConnectResponse, response),
    (bytes) => ConnectRequest.decode(bytes),
    "bidi",
  );
  return links;
}

function serveAdmin(server: grpc.Server, replica: Replica): void {
  const described = replica.registry.getService(AdminServiceDefinition.fullName)?.methods ?? [];
  // On the wire a unary method is a stream of one response, so one kind of handler serves both.
  const add = <Method extends MethodDefinition>(
    method: Method,
    run: (replica: Replica, emit: admin.Emit<ResponseOf<Method>>, request: RequestOf<Method>) => Promise<unknown>,
  ): void => {
    const path = methodPath(AdminServiceDefinition, method);
    const { audit } = policyOf(described.find(({ name }) => name === method.name) as DescMethod);
    const handle: grpc.handleServerStreamingCall<Buffer, Buffer> = async (call) => {
      const emit = (response: unknown): Promise<void> =>
        new Promise((resolve) => call.write(encodeToBuffer(method.responseType, response), () => resolve()));
      try {
        const request = decodeRequest(method.requestType, call.request) as RequestOf<Method>;
        // Its failure is logged here, because the work may outlast its caller.
        const work = (): Promise<unknown> =>
          run(replica, emit, request).catch((error) => Promise.reject(replica.router.toRefusal(error, path)));
        const action = audit && { audit, name: method.name, request, ...readHeaders(call.metadata) };
        const done = action ? audited(replica.db, action, work) : work();
        const response = await Promise.race([done, once(call, "cancelled")]);
        if (!method.responseStream && !call.cancelled) await emit(response);
        call.end();
      } catch (error) {
        call.emit("error", toGrpcError(replica.router.toRefusal(error, path)));
      }
    };
    server.register(`/${path}`, handle, asIs, asIs, "serverStream");
  };
  const { methods } = AdminServiceDefinition;
  add(methods.verify, admin.verify);
  add(methods.rebuild, rebuild);
  add(methods.replay, admin.replay);
  add(methods.listStreams, (_, __, request) => admin.nameStreams(replica, request));
  add(methods.findStreams, (_, __, request) => findStreams(replica, request));
  add(methods.listActions, (_, __, request) => listActions(replica.db, request));
  add(methods.getStatus, getStatus);
  add(methods.repin, repin);
  add(methods.retryParked, admin.retryParked);
}
