import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { DescEnum, DescFile, DescMessage, DescMethod, DescService } from "@bufbuild/protobuf";
import { nestedTypes } from "@bufbuild/protobuf/reflect";
import { Access } from "../../generated/orrery/platform/v1/options.ts";
import { parseDescriptors, policyOf } from "../descriptors.ts";
import { commentOf } from "./comments.ts";

export type Type = DescMessage | DescEnum;

/** What a client, or a reader of the bus, can meet in one package. */
export interface Package {
  /** As in `wallet`. */
  readonly name: string;
  readonly services: readonly DescService[];
  readonly events: readonly DescMessage[];
  readonly types: readonly Type[];
}

export const ROOT = join(import.meta.dirname, "../../../..");
const BUF = fileURLToPath(import.meta.resolve("@bufbuild/buf/bin/buf"));
const MAX_DESCRIPTOR_BYTES = 64 * 1024 * 1024;
/** No method names these: the socket's frames, and what travels in a field of bytes. */
const UNNAMED = /^(ClientFrame|ServerFrame|\w*Settings)$/;

export const packageOf = (file: DescFile): string => file.proto.package.split(".")[1] ?? "";

export const publicMethods = ({ methods }: DescService): DescMethod[] =>
  methods.filter((method) => policyOf(method).access !== Access.UNSPECIFIED);

const isEvent = (message: DescMessage): boolean => /^Public\b/.test(commentOf(message));

function reachableFrom(roots: readonly Type[]): Set<Type> {
  const reached = new Set(roots);
  for (const type of reached) {
    if (type.kind === "enum") continue;
    for (const field of type.fields) {
      const inner = field.message ?? field.enum;
      if (inner) reached.add(inner);
    }
  }
  return reached;
}

/** The platform's package, and each service's. The others are games that exist only in tests. */
export function readPackages(): Package[] {
  const bytes = execFileSync(process.execPath, [BUF, "build", "--as-file-descriptor-set", "-o", "-"], {
    cwd: ROOT,
    maxBuffer: MAX_DESCRIPTOR_BYTES,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const isShipped = (name: string): boolean =>
    name === "platform" || existsSync(join(ROOT, "services", name, "package.json"));
  const files = [...parseDescriptors(bytes).files]
    .filter((file) => isShipped(packageOf(file)))
    .sort((one, other) => one.name.localeCompare(other.name, "en"));
  const reached = reachableFrom(
    files.flatMap(({ services, messages }) => [
      ...services.flatMap(publicMethods).flatMap(({ input, output }) => [input, output]),
      ...messages.filter((message) => isEvent(message) || UNNAMED.test(message.name)),
    ]),
  );
  return Array.from(Map.groupBy(files, packageOf), ([name, own]) => ({
    name,
    services: own.flatMap(({ services }) => services).filter((service) => publicMethods(service).length > 0),
    events: own.flatMap(({ messages }) => messages).filter(isEvent),
    types: own
      .flatMap((file) => [...nestedTypes(file)])
      .filter((type): type is Type => reached.has(type as Type))
      .sort((one, other) => one.typeName.localeCompare(other.typeName, "en")),
  }));
}
