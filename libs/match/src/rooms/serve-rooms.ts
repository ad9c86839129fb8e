import { type Codec, encodeFields, type FieldsOf } from "@orrery/protocol";
import {
  RoomHostChanged,
  RoomSeatReissued,
  RoomSettingsChosen,
  SettingsAudience,
} from "@orrery/protocol/platform/v1/rooms";
import type { Service } from "@orrery/runtime";
import type { RoomEvent } from "../rules/outbox.ts";
import { Answers } from "./answers.ts";
import { ownRooms } from "./own-rooms.ts";
import type { RoomGame } from "./room-game.ts";
import { audienceOf, decodeSettings } from "./settings.ts";
import { answerStarts } from "./starts.ts";

/** Registers a service's game with the lobby, and answers its rooms. */
export async function serveRooms<Tables, Settings extends Codec>(
  service: Service<Tables>,
  definition: RoomGame<Settings>,
): Promise<void> {
  const { game, reissueSeat, changeHost, publicSettings, settings: codec } = definition;
  const answers = new Answers(service);
  const registration: RoomEvent = {
    type: "GameRegistered",
    game,
    minSeats: definition.minSeats,
    maxSeats: definition.maxSeats,
    seatsAgainstBots: definition.seatsAgainstBots ?? 0,
    allowsSpectators: definition.allowsSpectators ?? false,
    reissuesSeats: reissueSeat !== undefined,
    defaultSettings: encodeFields(codec, definition.defaultSettings ?? ({} as FieldsOf<Settings>)),
    settingsAudience: audienceOf(definition),
    settingsForm: definition.settingsForm,
    closesChat: definition.closesChat ?? false,
  };

  const own = ownRooms(game);
  service.describeSettings(game, codec);
  answerStarts(service, definition, answers);

  service.react(
    RoomSettingsChosen,
    async ({ roomId, revision, audience, ...chosen }, call) => {
      // In a rolling upgrade, an older lobby can take the registration and drop the fields that it does not know.
      if (audience === SettingsAudience.UNSPECIFIED) return answers.send(call, call.newId(), registration);
      if (typeof publicSettings !== "function") return;
      // Settings that cannot be read stay hidden, and the start says why.
      await answers.refusalOf(() => {
        const settings = encodeFields(codec, publicSettings(decodeSettings(codec, chosen.settings)));
        return answers.send(call, roomId, { type: "RoomSettingsShown", roomId, revision, settings });
      });
    },
    own,
  );

  service.react(
    RoomSeatReissued,
    async (change, call) => {
      const { roomId, matchId, seat, to } = change;
      if (!to) return;
      // A topic for each request, since two in a row may get the very same answer.
      await answers.sendFirst(call.step("answer"), call.newId(), async () => {
        const refusal = reissueSeat
          ? await answers.refusalOf(() => reissueSeat({ ...change, to }, call))
          : { code: "no_reissue", message: "This game cannot give a seat to someone else." };
        return { type: "RoomSeatAnswered", roomId, matchId, seat, to, refusal };
      });
    },
    own,
  );

  service.react(
    RoomHostChanged,
    async (change, call) => {
      // A refusal has nobody to go to: it means that the match is over, or never began.
      if (change.matchId && changeHost) await answers.refusalOf(() => changeHost(change, call));
    },
    own,
  );

  await answers.send(service.ownCall(), "registration", registration);
}
