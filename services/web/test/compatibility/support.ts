import { createRequire } from "node:module";
import type { CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import { OLDEST_BROWSERS } from "../../build/browsers.ts";

/** MDN's tables. Node reads their 20 MB much faster than an import through Vite would. */
export const compat: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

const isAtMost = (version: string, limit: string): boolean =>
  version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;

/** Whether one of the oldest browsers lacks it. What the tables do not know is taken for our own. */
export function isTooNew(feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(OLDEST_BROWSERS).some(([browser, oldest]) => {
    const statements: SimpleSupportStatement[] = [support[browser === "ios" ? "safari_ios" : browser] ?? []].flat();
    return !statements.some(
      ({ version_added: added, version_removed: removed, flags, prefix, alternative_name }) =>
        added &&
        isAtMost(added, oldest) &&
        !(removed && isAtMost(removed, oldest)) &&
        !flags &&
        !prefix &&
        !alternative_name,
    );
  });
}

/** Of named features, the names that are too new wherever they occur. */
export function namesTooNew(features: readonly (readonly [string, Identifier])[]): Set<string> {
  const byName = Map.groupBy(features, ([name]) => name);
  return new Set(byName.keys().filter((name) => byName.get(name)?.every(([, feature]) => isTooNew(feature))));
}

export const partsOf = (feature: Identifier): [string, Identifier][] =>
  Object.entries(feature).filter(([name]) => name !== "__compat") as [string, Identifier][];
