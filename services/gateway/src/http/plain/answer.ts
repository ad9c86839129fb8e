import type { IncomingMessage } from "node:http";
import type { JsonObject, JsonValue } from "@bufbuild/protobuf";
import { RefusalError } from "@orrery/protocol";
import { RoomView } from "@orrery/protocol/lobby/v1/room";
import { ReplayPage } from "@orrery/protocol/platform/v1/replay";
import { GameRegistered } from "@orrery/protocol/platform/v1/rooms";
import type { Cluster, PublicMethod } from "../../cluster/cluster.ts";
import { plainPage } from "./frames.ts";
import { plainGame, plainRoom } from "./settings.ts";

/** It is asked for, since a strict reader of protobuf JSON could not take it. */
export function wantsPlain({ url = "" }: IncomingMessage): boolean {
  const format = new URLSearchParams(url.split("?")[1]).get("format");
  if (format === null || format === "plain") return format === "plain";
  throw new RefusalError("invalid_request", "The format can only be plain, or left out.");
}

const PLAIN_TYPES: readonly string[] = [RoomView.$type, GameRegistered.$type, ReplayPage.$type];

export function hasPlainForm({ descriptor }: PublicMethod): boolean {
  return descriptor.output.fields.some(({ message }) => message && PLAIN_TYPES.includes(message.typeName));
}

/** An answer in which each encoded message of a game's own is JSON as well. */
export async function plainAnswer(
  cluster: Cluster,
  { descriptor, frameType }: PublicMethod,
  answer: JsonObject,
  askerId: string,
): Promise<JsonObject> {
  function plain(typeName: string, value: JsonObject): JsonObject | Promise<JsonObject> {
    if (typeName === RoomView.$type) return plainRoom(cluster, value);
    if (typeName === GameRegistered.$type) return plainGame(cluster, value);
    return typeName === ReplayPage.$type && frameType ? plainPage(frameType, value, askerId) : value;
  }

  const result = { ...answer };
  for (const { jsonName, message, fieldKind } of descriptor.output.fields) {
    const value = answer[jsonName];
    if (!message || !value || fieldKind === "map") continue;
    const each = (item: JsonValue): JsonObject | Promise<JsonObject> => plain(message.typeName, item as JsonObject);
    result[jsonName] = await (fieldKind === "list" ? Promise.all((value as JsonValue[]).map(each)) : each(value));
  }
  return result;
}
