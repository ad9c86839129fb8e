import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { newPlayer } from "@orrery/testkit/players";
import { afterAll, describe, expect, test } from "vitest";
import { knock, openTable, prize, startBallotPlatform } from "./faults/table.ts";

describe.each([false, true])("with compact %s", async (compact) => {
  const exports = [];
  const collector = createServer(async (request, response) => {
    exports.push(await text(request));
    response.end("{}");
  }).listen(0, "127.0.0.1");
  await once(collector, "listening");
  const platform = await startBallotPlatform({
    replicas: 1,
    compact,
    env: {
      OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${collector.address().port}`,
      OTEL_METRIC_EXPORT_INTERVAL: "1000",
    },
  });
  afterAll(async () => {
    await platform.stop();
    collector.close();
  });

  const received = (kind) => exports.flatMap((body) => JSON.parse(body)[kind] ?? []);

  function hopsAfter(parentSpanId) {
    for (const { resource, scopeSpans } of received("resourceSpans")) {
      const span = scopeSpans.flatMap(({ spans }) => spans).find((each) => each.parentSpanId === parentSpanId);
      const service = resource.attributes.find(({ key }) => key === "service.name").value.stringValue;
      if (span) return [[span.traceId, service, span.name], ...hopsAfter(span.spanId)];
    }
    return [];
  }

  test("one trace runs from a client's move through the gateway, the game and the bus to the wallet", async () => {
    const [traceId, spanId] = ["ab".repeat(16), "cd".repeat(8)];
    const { play } = await openTable(platform, 1);
    await play(0, prize(5, "gift"), { traceparent: `00-${traceId}-${spanId}-01` });
    await expect
      .poll(() => hopsAfter(spanId))
      .toEqual([
        [traceId, "gateway", "orrery.ballot.v1.BallotService/Play"],
        [traceId, "ballot", "orrery.ballot.v1.BallotService/Play"],
        [traceId, "ballot", "publish events.ballot.RewardEarned"],
        [traceId, "wallet", "process orrery.platform.v1.RewardEarned"],
      ]);
  });

  test("every metric of the alerts and the dashboard arrives, and neither they, the traces nor the logs hold a name or a token", async () => {
    const { token } = await newPlayer(platform.gatewayUrls[0], "Zenobia");
    const { play } = await openTable(platform, 1, 1);
    await expect.poll(() => play(0, knock).catch(({ code }) => code)).toBe("closed");
    const names = () =>
      received("resourceMetrics").flatMap(({ scopeMetrics }) =>
        scopeMetrics.flatMap(({ metrics }) => metrics.map(({ name }) => name)),
      );
    const monitoring = ["alerts.yml", "dashboard.json"].map((file) =>
      readFileSync(new URL(`../deploy/helm/orrery/monitoring/${file}`, import.meta.url), "utf8"),
    );
    // Prometheus adds the unit and the kind to a metric's name.
    const wanted = monitoring.join().match(/orrery_\w+?(?=(_milliseconds_\w+|_total)?\b)/g);
    expect(wanted).toContain("orrery_timer_lateness");
    await expect.poll(() => names().map((name) => name.replaceAll(".", "_"))).toEqual(expect.arrayContaining(wanted));
    // A graceful stop sends whatever was still waiting.
    await Promise.all(["gateway", "identity"].map((service) => platform.stopService(service)));
    for (const secret of ["Zenobia", token]) expect(exports.join() + platform.logs()).not.toContain(secret);
  });
});
