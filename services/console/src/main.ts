import { readSettings, secretSetting, servicesSetting } from "@orrery/process";
import { ConsoleServiceDefinition } from "@orrery/protocol/console/v1/console";
import { ChatReportsServiceDefinition as ChatReports } from "@orrery/protocol/platform/v1/chat";
import { runService, type Service } from "@orrery/runtime";
import { Cluster, inNameOf } from "./handlers/cluster.ts";
import { healthView, retryParked, startRebuild } from "./handlers/health.ts";
import { playerHandlers } from "./handlers/players.ts";
import { migrations, Reasons, type Tables } from "./handlers/reasons.ts";
import { findStreams, listActions, listReports, readStream } from "./handlers/records.ts";

await runService({
  name: "console",
  events: {},
  migrations,
  setUp(service: Service<Tables>) {
    const settings = readSettings({ ORRERY_SERVICES: servicesSetting, ORRERY_CLUSTER_TOKEN: secretSetting });
    const cluster = new Cluster(settings.ORRERY_SERVICES, settings.ORRERY_CLUSTER_TOKEN);
    const reasons = new Reasons(service);

    service.serve(ConsoleServiceDefinition, {
      ...playerHandlers(service, cluster, reasons),
      getHealth: () => healthView(cluster),
      retryParked: (request, call) => retryParked(cluster, request.service, inNameOf(call)),
      startRebuild: (request, call) => startRebuild(cluster, request.service, inNameOf(call)),
      listReports: () => listReports(cluster),
      dismissReport: ({ service: holder, lineId }, call) =>
        cluster.use(holder, (client) => client.call(ChatReports, "dismissReport", { lineId }, inNameOf(call))),
      findStreams: (request) => findStreams(cluster, request),
      readStream: (request, call) => readStream(cluster, request, call),
      listActions: (request) => listActions(cluster, reasons, request),
    });
  },
});
