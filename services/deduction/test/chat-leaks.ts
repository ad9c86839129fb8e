import { Chat } from "@orrery/protocol/deduction/v1/play";
import { Camp, Role } from "@orrery/protocol/deduction/v1/table";

const CAMP_OF_CHANNEL = { pack: Camp.WOLVES, sect: Camp.SECT };
const HIDE_AUTHORS = ["tavern", "sect"];

/** The crowd says no set phrase, so each is a bot's of the game. */
export function* leaksInPhrases(chats, dealt: readonly Role[]) {
  for (const { chat, lines = [] } of chats) {
    for (const { signature, statement } of lines) {
      if ([Chat.TAVERN, Chat.SECT].includes(chat) && signature?.seat !== undefined)
        yield "who said an anonymous phrase";
      if (chat === Chat.SECT && statement.seats.some((seat) => dealt[seat] === Role.MENEUR)) yield "the Meneur's name";
    }
  }
}

/** `channels` are the typed chats of a living player, who has been in these `camps`. */
export function* leaksInChannels(channels, camps: readonly Camp[]) {
  for (const { channel, latest } of channels) {
    if (channel === "dead") yield "the typed lines of the dead";
    if (channel in CAMP_OF_CHANNEL && !camps.includes(CAMP_OF_CHANNEL[channel])) yield "another camp's typed lines";
    if (HIDE_AUTHORS.includes(channel) && latest.lines.some(({ authorId }) => authorId))
      yield "who typed an anonymous line";
  }
}
