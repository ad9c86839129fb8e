const ADDRESS = String.raw`(?:[\w.-]+|\[[0-9a-f:]+\]):\d{1,5}`;
const SERVICE = new RegExp(`^[a-z][a-z0-9_-]*=${ADDRESS}(?:,${ADDRESS})*$`, "i");

export const SERVICES_FORM = "must look like identity=host:7001,host:7002;wallet=host:7003";

/** Reads ORRERY_SERVICES: each service's `host:port` targets, by its name. Undefined for any other text. */
export function parseServices(text: string): Map<string, string[]> | undefined {
  const entries = text
    .split(";")
    .map((entry) => entry.replace(/\s*([=,])\s*/g, "$1").trim())
    .filter((entry) => entry !== "");
  if (entries.length === 0 || !entries.every((entry) => SERVICE.test(entry))) return undefined;
  const pairs = entries.map((entry) => entry.split("=") as [string, string]);
  return new Map(pairs.map(([name, addresses]) => [name, addresses.split(",")]));
}
