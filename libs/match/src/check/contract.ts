import type { DescEnum, DescField, DescMessage, FileRegistry } from "@bufbuild/protobuf";
import { loadDescriptors } from "@orrery/protocol/descriptors";
import type { AnyGame } from "../rules/turns/game.ts";

export interface Contract {
  /** By the names that the log gives them. */
  readonly events: Readonly<Record<string, DescMessage>>;
  /** Undefined for a game with methods of its own in place of `Play` and `GetMatch`. */
  readonly move: DescMessage | undefined;
  readonly view: DescMessage | undefined;
  readonly settings: DescMessage | undefined;
  messageNamed(typeName: string): DescMessage | undefined;
}

const KIT = "orrery.platform.";
let built: FileRegistry | undefined;

/** A game names only its events and settings. Its service is the one in the same package. */
export function contractOf(game: AnyGame<unknown>, given?: FileRegistry): Contract {
  if (!given) built ??= loadDescriptors();
  const registry = (given ?? built) as FileRegistry;
  const events = Object.entries(game.events).flatMap(([name, { $type }]) => {
    const message = registry.getMessage($type);
    return message && !$type.startsWith(KIT) ? [[name, message] as const] : [];
  });
  const packages = new Set(events.map(([, { file }]) => file.proto.package));
  const methods = [...registry.files]
    .filter(({ proto }) => packages.has(proto.package))
    .flatMap(({ services }) => services.flatMap((service) => service.methods));
  const part = (method: string, side: "input" | "output", field: string): DescMessage | undefined =>
    methods.find(({ name }) => name === method)?.[side].field[field]?.message;
  return {
    messageNamed: (typeName) => registry.getMessage(typeName),
    events: Object.fromEntries(events),
    move: part("Play", "input", "move"),
    view: part("GetMatch", "output", "view"),
    settings: game.settings && registry.getMessage(game.settings.message.$type),
  };
}

export function enumValues({ values }: DescEnum): string[] {
  return values.map(({ name }) => name);
}

/** Whether it is undefined, and not 0 or empty, when it was not sent. */
export function isOptional(field: DescField): boolean {
  return field.fieldKind === "message" || field.proto.proto3Optional;
}
