import { hash, timingSafeEqual } from "node:crypto";
import * as grpc from "@grpc/grpc-js";
import { RefusalError } from "@orrery/protocol";
import { toGrpcError } from "@orrery/protocol/grpc";

const OPEN_PREFIX = "/grpc.health.";

/** Turns away every call but a health check unless it carries the cluster's credential, before its body is read. */
export function requireCredential(clusterToken: string): grpc.ServerInterceptor {
  const digest = (header: string): Buffer => hash("sha256", header, "buffer");
  const expected = digest(`Bearer ${clusterToken}`);
  const refusal = toGrpcError(new RefusalError("unauthenticated", "The cluster's credential is missing or wrong."));
  return (method, call) =>
    new grpc.ServerInterceptingCall(call, {
      start: (listen) =>
        listen({
          onReceiveMetadata(metadata: grpc.Metadata, proceed: (metadata: grpc.Metadata) => void): void {
            const isHolder = timingSafeEqual(digest(String(metadata.get("authorization")[0])), expected);
            if (isHolder || method.path.startsWith(OPEN_PREFIX)) proceed(metadata);
            else call.sendStatus(refusal as grpc.StatusObject);
          },
        }),
    });
}
