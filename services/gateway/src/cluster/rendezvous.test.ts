import { expect, test } from "vitest";
import { rank } from "./rendezvous.ts";

const replicas = ["127.0.0.1:7001", "127.0.0.1:7002", "127.0.0.1:7003"].map((address) => ({ address }));
const keys = Array.from({ length: 3000 }, (_, number) => `match-${number}`);

test("each replica gets about its share", () => {
  const shares = Map.groupBy(keys, (key) => rank(replicas, key)[0]);
  for (const replica of replicas) expect(Math.abs(shares.get(replica).length - 1000)).toBeLessThan(100);
});

test("a new replica takes keys from the others, and moves none between them", () => {
  for (const key of keys) expect([rank(replicas.slice(0, 2), key)[0], replicas[2]]).toContain(rank(replicas, key)[0]);
});
