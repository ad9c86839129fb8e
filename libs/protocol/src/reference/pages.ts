import { type DescField, type DescMethod, type DescService, ScalarType } from "@bufbuild/protobuf";
import { Access, Role } from "../../generated/orrery/platform/v1/options.ts";
import { policyOf } from "../descriptors.ts";
import { commentOf } from "./comments.ts";
import { type Package, packageOf, publicMethods, type Type } from "./contracts.ts";
import { page, prose, table } from "./markdown.ts";

export const COMMAND = "npm run reference";
const NOTICE = `<!-- Generated from proto/ by \`${COMMAND}\`. Do not edit. -->`;

const nameOf = ({ typeName, file }: Type | DescService): string => typeName.slice(file.proto.package.length + 1);
const isEmpty = (type: Type): boolean => type.kind === "message" && type.fields.length === 0;
/** An empty request or response needs no section. */
const isShown = (type: Type): boolean => !(isEmpty(type) && /(Request|Response)$/.test(type.name));

function link(target: Type | DescService, from: string, text = nameOf(target)): string {
  const home = packageOf(target.file);
  return `[${text}](${home === from ? "" : `${home}.md`}#${nameOf(target).toLowerCase().replaceAll(".", "")})`;
}

function callersOf(method: DescMethod): string {
  const { access, needsPassword, role } = policyOf(method);
  if (access === Access.ANYONE) return "Anyone";
  if (role !== Role.UNSPECIFIED) return `Role: ${role.replace("ROLE_", "").toLowerCase()}`;
  return needsPassword ? "Lasting account" : "Player";
}

function serviceSection(service: DescService, from: string): string[] {
  const rows = publicMethods(service).map((method) => [
    `\`${method.name}\``,
    callersOf(method),
    policyOf(method).live ? "Live" : "",
    isEmpty(method.input) ? "Empty" : link(method.input, from, "Request"),
    isEmpty(method.output) ? "Empty" : link(method.output, from, "Response"),
    commentOf(method),
  ]);
  return [
    `## ${service.name}`,
    `\`POST /api/${service.typeName}/<Method>\`, from [${service.file.proto.name}](../../proto/${service.file.proto.name})`,
    ...prose(commentOf(service)),
    table(["Method", "Who", "Watch", "Takes", "Gives", "Notes"], rows),
  ];
}

function fieldRow(field: DescField, from: string): string[] {
  const scalar = (type: ScalarType | undefined): string => ScalarType[type as ScalarType].toLowerCase();
  const named = field.message ?? field.enum;
  let type = named ? link(named, from) : scalar(field.scalar);
  if (field.fieldKind === "list") type = `list of ${type}`;
  else if (field.fieldKind === "map") type = `map of ${scalar(field.mapKey)} to ${type}`;
  else if (field.oneof) type = `${type}, one of \`${field.oneof.name}\``;
  else if (field.proto.proto3Optional) type = `optional ${type}`;
  return [`\`${field.jsonName}\``, String(field.number), type, commentOf(field)];
}

function typeSection(type: Type, from: string): string[] {
  const head = [`### ${nameOf(type)}`, ...prose(commentOf(type))];
  if (type.kind === "enum") {
    const rows = type.values.map((value) => [`\`${value.name}\``, String(value.number), commentOf(value)]);
    return [...head, table(["Value", "No.", "Notes"], rows)];
  }
  const oneofs = type.oneofs.filter(commentOf).flatMap((oneof) => prose(`\`${oneof.name}\`: ${commentOf(oneof)}`));
  const rows = type.fields.map((field) => fieldRow(field, from));
  return [...head, ...oneofs, isEmpty(type) ? "No fields." : table(["Field", "No.", "Type", "Notes"], rows)];
}

function packagePage({ name, services, types }: Package): string {
  return page(
    NOTICE,
    `# ${types[0]?.file.proto.package}`,
    "Part of the [API reference](README.md).",
    ...services.flatMap((service) => serviceSection(service, name)),
    "## Messages and enums",
    ...types.filter(isShown).flatMap((type) => typeSection(type, name)),
  );
}

function indexPage(packages: readonly Package[]): string {
  const contents = packages.map(({ name, services }) => [
    `[${name}](${name}.md)`,
    services.map((service) => link(service, "")).join(", ") || "Shared messages",
  ]);
  const events = packages.flatMap(({ events }) =>
    events.map((event) => [link(event, ""), packageOf(event.file), commentOf(event).replace(/^Public\. ?/, "")]),
  );
  return page(
    NOTICE,
    "# API reference",
    `Every public method and what it carries. [The protocol](../api.md) says how to call one, and how to watch one that is
live. Fields have their JSON names here; \`proto/\` writes them in snake case. \`${COMMAND}\` makes these pages.`,
    table(["Package", "Services"], contents),
    "## Events on the bus",
    `Services hear these on NATS, as protobuf, on \`events.<service>.<Event>\`: see [the bus](../architecture.md#the-bus).
The platform's come from the lobby or from any game. Players' clients never see them.`,
    table(["Event", "Package", "Notes"], events),
  );
}

/** Each page's text, by its file's name. */
export function pagesOf(packages: readonly Package[]): Map<string, string> {
  const shown = packages.filter(({ types }) => types.length > 0);
  return new Map([
    ["README.md", indexPage(shown)],
    ...shown.map((each) => [`${each.name}.md`, packagePage(each)] as const),
  ]);
}
