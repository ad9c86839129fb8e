import {
  create,
  type DescMessage,
  fromBinary,
  fromJson,
  type JsonObject,
  type JsonValue,
  toBinary,
  toJson,
} from "@bufbuild/protobuf";
import { encodeFields, RefusalError } from "@orrery/protocol";
import { GetRoomRequest, GetRoomResponse, LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { SettingsSeen } from "@orrery/protocol/lobby/v1/room";
import type { SettingsForm } from "@orrery/protocol/platform/v1/rooms";
import type { Cluster } from "../../cluster/cluster.ts";
import { isObject } from "../json.ts";

/** Calls another method as the same caller. */
export type Ask = (method: string, body: Uint8Array) => Promise<Uint8Array>;

const TAKING_SETTINGS = [`${Lobby.fullName}/OpenRoom`, `${Lobby.fullName}/ConfigureRoom`];

/** A request whose `settings` are an object, with those encoded as the lobby wants them. Any other stays as it is. */
export async function withEncodedSettings(
  cluster: Cluster,
  method: string,
  request: JsonValue,
  ask: Ask,
): Promise<JsonValue> {
  if (!TAKING_SETTINGS.includes(method) || !isObject(request) || !isObject(request.settings)) return request;
  const game = method.endsWith("/OpenRoom") ? String(request.game ?? "") : await gameOfRoom(request, ask);
  const type = cluster.settingsTypes.get(game);
  if (!type) {
    const pool = cluster.pools.get(game);
    throw pool?.readyCount === 0 ? pool.down() : new RefusalError("game_not_found", "No such game is running.");
  }
  try {
    return { ...request, settings: Buffer.from(toBinary(type, fromJson(type, request.settings))).toString("base64") };
  } catch (error) {
    throw new RefusalError("invalid_settings", `The settings are not valid: ${(error as Error).message.slice(0, 300)}`);
  }
}

async function gameOfRoom(request: JsonObject, ask: Ask): Promise<string> {
  const roomId = String(request.roomId ?? request.room_id ?? "");
  const answer = await ask(`${Lobby.fullName}/GetRoom`, encodeFields(GetRoomRequest, { roomId }));
  return GetRoomResponse.decode(answer).room?.game?.game ?? "";
}

/** The fields that are set. Null for what cannot be read: a host can send any bytes, and a game may be unknown. */
function fieldsIn(type: DescMessage | undefined, base64: JsonValue | undefined): JsonObject | null {
  try {
    return type ? (toJson(type, fromBinary(type, Buffer.from(String(base64), "base64"))) as JsonObject) : null;
  } catch {
    return null;
  }
}

/** With every field, and for one that is unset the value that the game's form says it will take. */
function wholeSettings({ settingsTypes }: Cluster, game: JsonObject, base64: JsonValue | undefined): JsonValue {
  const type = settingsTypes.get(String(game.game));
  const chosen = fieldsIn(type, base64);
  if (!type || !chosen) return null;
  const usual = ((game.settingsForm as SettingsForm | undefined)?.fields ?? []).map(
    ({ name, usual, isSwitch, options }) => [
      name,
      isSwitch ? usual > 0 : (options.find(({ number }) => number === usual)?.name ?? usual),
    ],
  );
  const empty = toJson(type, create(type), { alwaysEmitImplicit: true }) as JsonObject;
  return { ...empty, ...Object.fromEntries(usual), ...chosen };
}

export function plainGame(cluster: Cluster, game: JsonObject): JsonObject {
  return { ...game, defaultSettings: wholeSettings(cluster, game, game.defaultSettings) };
}

/** It reads only the bytes that the lobby has shown this viewer, so it cannot tell them more. */
export function plainRoom(cluster: Cluster, room: JsonObject): JsonObject {
  const game = room.game as JsonObject;
  let settings: JsonValue = null;
  if (room.settingsSeen === SettingsSeen.WHOLE) settings = wholeSettings(cluster, game, room.settings);
  // A field that a part lacks may be a secret, so no default stands in for it.
  if (room.settingsSeen === SettingsSeen.PART)
    settings = fieldsIn(cluster.settingsTypes.get(String(game.game)), room.settings);
  return { ...room, settings, game: plainGame(cluster, game) };
}
