import { createHash } from "node:crypto";
import { isRules, type ModuleGraph } from "../pinning/module-graph.ts";

/** Changes whenever code that could shape a state does: the service's own, or whatever its rules import. */
export function codeHash(graph: ModuleGraph): string {
  const folder = new URL(".", graph.entryUrl).href;
  const modules = graph.ownModules();
  const own = modules.filter(({ url }) => url.startsWith(folder));
  const hash = createHash("sha256");
  for (const { source } of new Set([...own, ...graph.closureOf(modules.filter(isRules).map(({ url }) => url))])) {
    hash.update(source);
  }
  return hash.digest("hex");
}
