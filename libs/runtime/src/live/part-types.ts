import { type DescMessage, ScalarType } from "@bufbuild/protobuf";
import type { Codec } from "@orrery/protocol";
import type { ModuleGraph } from "../pinning/module-graph.ts";

/** These messages and all that they may hold, at any depth. */
function within(messages: readonly DescMessage[]): DescMessage[] {
  const found = new Set(messages);
  for (const { fields } of found) for (const { message } of fields) if (message) found.add(message);
  return [...found];
}

/** Bytes cannot be frozen, so a message with any may change though it is. */
function canBeFrozen(message: DescMessage): boolean {
  return within([message]).every(({ fields }) => fields.every(({ scalar }) => scalar !== ScalarType.BYTES));
}

/** The service's generated messages that these views are made of, and that freezing keeps from changing. */
export async function partsOfViews(views: readonly DescMessage[], graph: ModuleGraph): Promise<Codec[]> {
  const parts = within(views).filter(canBeFrozen);
  const names = new Set(parts.map(({ typeName }) => typeName));
  const files = new Set(parts.map(({ file }) => file.name));
  const generated = graph
    .ownModules()
    .filter(({ url }) => files.has(/.*\/generated\/(.+)\.[jt]s$/.exec(url)?.[1] ?? ""));
  const modules = await Promise.all(generated.map(({ url }) => import(url)));
  return modules.flatMap((module) => Object.values<Codec>(module)).filter(({ $type }) => names.has($type));
}
