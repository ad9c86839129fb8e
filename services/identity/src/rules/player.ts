import { AvatarGranted, PlayerBanned, PlayerUnbanned } from "@orrery/protocol/identity/v1/events";
import { accept, type Decider, type MessageOf } from "@orrery/rules";

export const identityEvents = { AvatarGranted, PlayerBanned, PlayerUnbanned };
export type PlayerEvent = MessageOf<typeof identityEvents>;

export type PlayerCommand =
  | { readonly type: "GrantAvatar"; readonly avatar: string }
  | { readonly type: "BanPlayer" | "UnbanPlayer"; readonly playerId: string };

export interface Player {
  readonly avatars: readonly string[];
  readonly isBanned: boolean;
}

export const player: Decider<Player, PlayerCommand, PlayerEvent> = {
  initial: { avatars: [], isBanned: false },

  decide({ avatars, isBanned }, command) {
    switch (command.type) {
      case "GrantAvatar":
        return avatars.includes(command.avatar) ? accept() : accept({ type: "AvatarGranted", avatar: command.avatar });
      case "BanPlayer":
        return isBanned ? accept() : accept({ type: "PlayerBanned", playerId: command.playerId });
      case "UnbanPlayer":
        return isBanned ? accept({ type: "PlayerUnbanned", playerId: command.playerId }) : accept();
    }
  },

  evolve(state, event) {
    if (event.type === "AvatarGranted") return { ...state, avatars: [...state.avatars, event.avatar] };
    return { ...state, isBanned: event.type === "PlayerBanned" };
  },
};
