import { readSettings, secretSetting, servicesSetting } from "@orrery/process";
import { ConsoleServiceDefinition } from "@orrery/protocol/console/v1/console";
import { runService, type Service } from "@orrery/runtime";
import { Cluster } from "./handlers/cluster.ts";
import { consoleHandlers } from "./handlers/console.ts";
import { migrations, type Tables } from "./handlers/reasons.ts";

await runService({
  name: "console",
  events: {},
  migrations,
  setUp(service: Service<Tables>) {
    const settings = readSettings({ ORRERY_SERVICES: servicesSetting, ORRERY_CLUSTER_TOKEN: secretSetting });
    const cluster = new Cluster(settings.ORRERY_SERVICES, settings.ORRERY_CLUSTER_TOKEN);
    service.serve(ConsoleServiceDefinition, consoleHandlers(service, cluster));
  },
});
