import { createRequire } from "node:module";
import type * as grpc from "@grpc/grpc-js";
import type { HealthImplementation } from "grpc-health-check";

const require = createRequire(import.meta.url);

type Kinds = Readonly<Record<string, "unary" | "serverStream" | "bidi">>;
type Method = grpc.MethodDefinition<unknown, unknown> & { readonly handle: (...call: unknown[]) => void };

const HEALTH: Kinds = {
  "/grpc.health.v1.Health/Check": "unary",
  "/grpc.health.v1.Health/List": "unary",
  "/grpc.health.v1.Health/Watch": "serverStream",
};
const REFLECTION: Kinds = {
  "/grpc.reflection.v1.ServerReflection/ServerReflectionInfo": "bidi",
  "/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo": "bidi",
};

/** Both libraries parse .proto files as they load, which would slow every start. So each waits for its first call. */
function serveOnDemand(server: grpc.Server, kinds: Kinds, load: () => Pick<HealthImplementation, "addToServer">): void {
  const methods = new Map<string, Method>();
  const addService = (service: grpc.ServiceDefinition, handlers: Record<string, Method["handle"]>): void => {
    for (const [name, method] of Object.entries(service)) {
      const handle = (handlers[name] ?? handlers[method.originalName ?? name]) as Method["handle"];
      methods.set(method.path, { ...method, handle });
    }
  };
  for (const [path, kind] of Object.entries(kinds)) {
    const method = (): Method => {
      if (methods.size === 0) load().addToServer({ addService } as never);
      return methods.get(path) as Method;
    };
    server.register(
      path,
      (...call: unknown[]) => method().handle(...call),
      (response) => method().responseSerialize(response),
      (bytes) => method().requestDeserialize(bytes),
      kind,
    );
  }
}

/** Returns the function that turns the answer from "serving" to "not serving". */
export function serveHealth(server: grpc.Server): () => void {
  let status: "SERVING" | "NOT_SERVING" = "SERVING";
  let health: HealthImplementation | undefined;
  serveOnDemand(server, HEALTH, () => {
    const library: typeof import("grpc-health-check") = require("grpc-health-check");
    health = new library.HealthImplementation({ "": status });
    return health;
  });
  return () => {
    status = "NOT_SERVING";
    health?.setStatus("", status);
  };
}

export function serveReflection(server: grpc.Server, encodeFiles: () => Uint8Array[]): void {
  serveOnDemand(server, REFLECTION, () => {
    const library: typeof import("@grpc/reflection") = require("@grpc/reflection");
    return new library.ReflectionService({ all: { fileDescriptorProtos: encodeFiles() } } as never);
  });
}
