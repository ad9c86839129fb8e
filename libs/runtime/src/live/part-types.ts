import { type DescMessage, ScalarType } from "@bufbuild/protobuf";
import type { Codec } from "@orrery/protocol";
import type { ModuleGraph } from "../pinning/module-graph.ts";

export interface Part {
  readonly codec: Codec;
  /** Its repeated fields of other parts. */
  readonly lists: readonly { readonly localName: string; readonly number: number }[];
}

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
export async function partsOfViews(views: readonly DescMessage[], graph: ModuleGraph): Promise<Part[]> {
  const parts = within(views).filter(canBeFrozen);
  const files = new Set(parts.map(({ file }) => file.name));
  const generated = graph
    .ownModules()
    .filter(({ url }) => files.has(/.*\/generated\/(.+)\.[jt]s$/.exec(url)?.[1] ?? ""));
  const modules = await Promise.all(generated.map(({ url }) => import(url)));
  const codecs = new Map(
    modules.flatMap((module) => Object.values<Codec>(module)).map((codec) => [codec.$type, codec]),
  );
  return parts.flatMap(({ typeName, fields }) => {
    const codec = codecs.get(typeName);
    const lists = fields.filter(
      ({ fieldKind, message }) => fieldKind === "list" && message && codecs.has(message.typeName),
    );
    return codec ? { codec, lists: lists.map(({ localName, number }) => ({ localName, number })) } : [];
  });
}
