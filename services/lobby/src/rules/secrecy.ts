import { type RoomView, SettingsSeen } from "@orrery/protocol/lobby/v1/room";
import type { Refusal } from "@orrery/protocol/platform/v1/answer";
import { type GameRegistered, SettingsAudience } from "@orrery/protocol/platform/v1/rooms";
import type { RoomEvent } from "./messages.ts";
import type { Room } from "./state.ts";

const START_REFUSED = {
  code: "start_refused",
  message: "The game refused to start. Only the host who chose the settings is told why.",
};

/** The lobby cannot read settings, so it asks the game for their public part. */
export function settingsQuestion(before: Room, after: Room): RoomEvent[] {
  const { roomId, settings, settingsRevision: revision } = after;
  const { game, settingsAudience: audience } = after.game;
  if (audience === SettingsAudience.AUTHOR || audience === SettingsAudience.EVERYONE) return [];
  const isNew =
    before.roomId !== roomId || before.settingsRevision !== revision || before.game.settingsAudience !== audience;
  return isNew ? [{ type: "RoomSettingsChosen", game, roomId, revision, settings, audience }] : [];
}

/** A room keeps the seats that it opened with, but never an outdated rule on secrets. */
export function followSecrecy({ status, game }: Room, { settingsAudience, closesChat }: GameRegistered): RoomEvent[] {
  const hasChanged = game.settingsAudience !== settingsAudience || game.closesChat !== closesChat;
  return status === "open" && hasChanged ? [{ type: "SecrecyChanged", settingsAudience, closesChat }] : [];
}

function seesWhole({ game, settingsAuthorId }: Room, viewerId: string): boolean {
  return viewerId === settingsAuthorId || game.settingsAudience === SettingsAudience.EVERYONE;
}

/** Becoming the host shows nothing more, or a player could take the room over to read them. */
export function settingsFor(room: Room, viewerId: string): Pick<RoomView, "settings" | "settingsSeen"> {
  if (seesWhole(room, viewerId)) return { settings: room.settings, settingsSeen: SettingsSeen.WHOLE };
  if (room.game.settingsAudience === SettingsAudience.EVERYONE_IN_PART && room.publicSettings) {
    return { settings: room.publicSettings, settingsSeen: SettingsSeen.PART };
  }
  return { settings: new Uint8Array(), settingsSeen: SettingsSeen.NONE };
}

/** A game that refuses a start says what is wrong with the settings, and so what is in them. */
export function problemFor(room: Room, viewerId: string): Refusal | undefined {
  const { problem, match } = room;
  const mayQuoteSettings = problem && !match && problem.code !== "game_not_answering";
  return mayQuoteSettings && !seesWhole(room, viewerId) ? START_REFUSED : problem;
}

/** Closed to all alike, so that it tells nobody who may still speak in the match. */
export function isChatOpen({ game, match }: Room): boolean {
  return !(game.closesChat && match);
}
