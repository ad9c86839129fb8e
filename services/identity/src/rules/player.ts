import { AvatarGranted, PlayerBanned, PlayerErased, PlayerUnbanned } from "@orrery/protocol/identity/v1/events";
import { accept, type Decider, type MessageOf } from "@orrery/rules";

export const identityEvents = { AvatarGranted, PlayerBanned, PlayerErased, PlayerUnbanned };
export type PlayerEvent = MessageOf<typeof identityEvents>;

export type PlayerCommand =
  | { readonly type: "GrantAvatar"; readonly avatar: string }
  | { readonly type: "BanPlayer" | "UnbanPlayer"; readonly playerId: string }
  | { readonly type: "ErasePlayer"; readonly playerId: string; readonly announcement: number };

export interface Player {
  readonly avatars: readonly string[];
  readonly isBanned: boolean;
  /** How often their erasure has been announced. */
  readonly erasures: number;
}

export const player: Decider<Player, PlayerCommand, PlayerEvent> = {
  initial: { avatars: [], isBanned: false, erasures: 0 },

  decide({ avatars, isBanned, erasures }, command) {
    switch (command.type) {
      case "GrantAvatar":
        return avatars.includes(command.avatar) ? accept() : accept({ type: "AvatarGranted", avatar: command.avatar });
      case "BanPlayer":
        return isBanned ? accept() : accept({ type: "PlayerBanned", playerId: command.playerId });
      case "UnbanPlayer":
        return isBanned && erasures === 0 ? accept({ type: "PlayerUnbanned", playerId: command.playerId }) : accept();
      case "ErasePlayer": {
        const { playerId, announcement } = command;
        if (erasures >= announcement) return accept();
        // The ban is what takes them out of rooms and off leaderboards, in every game.
        const erased = { type: "PlayerErased", playerId } as const;
        return isBanned ? accept(erased) : accept({ type: "PlayerBanned", playerId }, erased);
      }
    }
  },

  evolve(state, event) {
    if (event.type === "AvatarGranted") return { ...state, avatars: [...state.avatars, event.avatar] };
    if (event.type === "PlayerErased") return { ...state, erasures: state.erasures + 1 };
    return { ...state, isBanned: event.type === "PlayerBanned" };
  },
};
