import { type DescEnum, type DescField, type DescMessage, ScalarType } from "@bufbuild/protobuf";
import type { Contract } from "./contract.ts";

/** A contract, as far as matches depend on it. */
export interface Outline {
  /** The full name of the message of each event, and of `$move`, `$view` and `$settings`. */
  readonly roots: Readonly<Record<string, string>>;
  /** Each message's fields by number, as in `repeated uint32 dice`, and each enum's values. */
  readonly types: Readonly<Record<string, Readonly<Record<string, string>>>>;
}

const WIDENINGS = ["int32 int64", "uint32 uint64", "uint32 int64", "sint32 sint64"];

function rootsOf({ events, move, view, settings }: Contract): [string, DescMessage][] {
  const all = Object.entries({ ...events, $move: move, $view: view, $settings: settings });
  return all.filter((root): root is [string, DescMessage] => root[1] !== undefined);
}

function declarationOf(field: DescField): string {
  const type = (field.message ?? field.enum)?.typeName ?? ScalarType[field.scalar as ScalarType].toLowerCase();
  const labels = [
    field.fieldKind === "list" && "repeated",
    field.fieldKind === "map" && `map<${ScalarType[field.mapKey].toLowerCase()}>`,
    field.oneof && "oneof",
    field.proto.proto3Optional && field.fieldKind !== "message" && "optional",
  ];
  return [...labels.filter(Boolean), type, field.name].join(" ");
}

function membersOf(type: DescMessage | DescEnum): [number, string][] {
  if (type.kind === "enum") return type.values.map(({ number, name }) => [number, name]);
  return type.fields.map((field) => [field.number, declarationOf(field)]);
}

export function outlineOf(contract: Contract): Outline {
  const types: Record<string, Record<string, string>> = {};
  function add(type: DescMessage | DescEnum | undefined): void {
    // The platform answers for its own messages.
    if (!type || type.typeName in types || /^(orrery\.platform|google)\./.test(type.typeName)) return;
    types[type.typeName] = Object.fromEntries(membersOf(type));
    if (type.kind === "message") for (const field of type.fields) add(field.message ?? field.enum);
  }
  for (const [, message] of rootsOf(contract)) add(message);
  return { roots: Object.fromEntries(rootsOf(contract).map(([name, { typeName }]) => [name, typeName])), types };
}

function parsed(declaration: string): { name: string; type: string; labels: string } {
  const [name = "", type = "", ...labels] = declaration.split(" ").reverse();
  return { name, type, labels: labels.join(" ") };
}

/**
 * What matches of the outlined contract would lose. The log knows a field by its number. A match's pinned rules take
 * moves and give views by their fields' names, so there a name matters too.
 */
export function breaksOf({ roots, types }: Outline, contract: Contract): string[] {
  const breaks = new Set<string>();
  const compared = new Set<string>();

  function compare(typeName: string, now: DescMessage | DescEnum, byName: boolean): void {
    const key = `${typeName} ${now.typeName} ${byName}`;
    if (compared.has(key)) return;
    compared.add(key);
    const members = membersOf(now);
    for (const [number, declaration] of Object.entries(types[typeName] ?? {})) {
      const was = parsed(declaration);
      const report = (what: string): unknown => breaks.add(`${now.name}.${was.name} ${what}`);
      const [moved] = members.find(([, each]) => parsed(each).name === was.name) ?? [];
      const [, present] = members.find(([at]) => at === Number(number)) ?? [];
      if (moved !== undefined && moved !== Number(number)) report(`was number ${number}, and is now ${moved}`);
      else if (present === undefined) {
        if (!isReserved(now, Number(number))) report(`is gone. To retire it, add \`reserved ${number};\``);
      } else {
        const is = parsed(present);
        const field = now.kind === "message" ? now.fields.find((each) => each.number === Number(number)) : undefined;
        const inner = field?.message ?? field?.enum;
        const wasEnum = Object.values(types[was.type] ?? {}).some((member) => !member.includes(" "));
        const isNested = inner !== undefined && was.type in types && wasEnum === (inner.kind === "enum");
        const fits = isNested || was.type === is.type || WIDENINGS.includes(`${was.type} ${is.type}`);
        if (!fits || was.labels !== is.labels) report(`was \`${declaration}\`, and is now \`${present}\``);
        else if (byName && was.name !== is.name) report(`is now called ${is.name}`);
        else if (isNested) compare(was.type, inner, byName);
      }
    }
  }

  const present = new Map(rootsOf(contract));
  for (const [root, typeName] of Object.entries(roots)) {
    const now = present.get(root) ?? contract.messageNamed(typeName);
    if (now) compare(typeName, now, root === "$move" || root === "$view");
    else breaks.add(`${typeName} is gone, or has another name`);
  }
  return [...breaks];
}

function isReserved({ kind, proto }: DescMessage | DescEnum, number: number): boolean {
  return proto.reservedRange.some(({ start, end }) => number >= start && number < end + Number(kind === "enum"));
}
