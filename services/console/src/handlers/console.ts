import type { ConsoleServiceDefinition } from "@orrery/protocol/console/v1/console";
import type { Handlers, Service } from "@orrery/runtime";
import { type Cluster, inNameOf } from "./cluster.ts";
import { healthView, retryParked, startRebuild } from "./health.ts";
import { playerHandlers } from "./players.ts";
import { Reasons, type Tables } from "./reasons.ts";
import { findStreams, listActions, readStream } from "./records.ts";
import { reportHandlers } from "./reports.ts";

export function consoleHandlers(service: Service<Tables>, cluster: Cluster): Handlers<ConsoleServiceDefinition> {
  const reasons = new Reasons(service);

  return {
    ...playerHandlers(service, cluster, reasons),
    ...reportHandlers(cluster),
    getHealth: () => healthView(cluster),
    retryParked: (request, call) => retryParked(cluster, request.service, inNameOf(call)),
    startRebuild: (request, call) => startRebuild(cluster, request.service, inNameOf(call)),
    findStreams: (request) => findStreams(cluster, request),
    readStream: (request, call) => readStream(cluster, request, call),
    listActions: (request) => listActions(cluster, reasons, request),
  };
}
