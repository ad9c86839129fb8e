import { settingsOf } from "@orrery/match/rules";
import { encodeFields } from "@orrery/protocol";
import { IdentityServiceDefinition } from "@orrery/protocol/identity/v1/identity";
import { PushServiceDefinition } from "@orrery/protocol/identity/v1/push";
import { LobbyServiceDefinition } from "@orrery/protocol/lobby/v1/lobby";
import { QueueServiceDefinition } from "@orrery/protocol/lobby/v1/queue";
import { RatingsServiceDefinition } from "@orrery/protocol/lobby/v1/ratings";
import { Phase, SettingsSeen } from "@orrery/protocol/lobby/v1/room";
import { WalletServiceDefinition } from "@orrery/protocol/wallet/v1/wallet";
import type { Session } from "../match/session.ts";
import { type Methods, methodsOf } from "./methods.ts";
import { nameOf, playerIdOf, ROOM, seatsOf } from "./players.ts";

const NO_CAP = 1_000_000;

/** `settings` are the player's preferences, which a screen may change. */
export function identityMethods(seat: number | undefined, settings: Record<string, string>): Methods {
  const playerId = playerIdOf(seat);
  const signIn = () => ({ playerId, token: "workbench" });
  return methodsOf(IdentityServiceDefinition, {
    createGuest: signIn,
    signIn,
    getProfile: () => ({ ...nameOf(playerId), settings }),
    getNames: ({ playerIds }) => ({ names: playerIds.map(nameOf) }),
    updateProfile(request) {
      Object.assign(settings, request.settings);
      return {};
    },
  });
}

export const pushMethods = methodsOf(PushServiceDefinition, { getPushState: () => ({}), attend: () => ({}) });

export const walletMethods = methodsOf(WalletServiceDefinition, {
  getBalance: () => ({}),
  getAllowance: () => ({ dailyCap: NO_CAP, left: NO_CAP }),
  listAchievements: () => ({}),
});

export function queueMethods({ name: game }: Session): Methods {
  const done = () => ({});
  return {
    ...methodsOf(QueueServiceDefinition, {
      joinQueue: done,
      acceptBots: done,
      leaveQueue: done,
      getTicket: () => ({ ticket: { game, room: ROOM } }),
    }),
    ...methodsOf(RatingsServiceDefinition, { getRatings: done }),
  };
}

/** Every way into a room leads to the one where the match is, so any front end finds it by its usual steps. */
export function lobbyMethods(session: Session): Methods {
  const { name, matchId, rules } = session;
  const seats = seatsOf(session);
  const isOver = session.shown?.spectator.match.over ?? false;
  const phase = isOver ? Phase.WAITING : Phase.PLAYING;
  const game = { game: name, minSeats: rules?.game.seats.min, maxSeats: rules?.game.seats.max };
  const room = { ...ROOM, phase, hostId: playerIdOf(0), seats: seats.length };
  const members = [...seats.map((seat) => ({ ...seat, seated: true })), { playerId: playerIdOf(undefined) }];
  const settings = rules && encodeFields(settingsOf(rules.game).message, session.table.settings as never);
  const playAgain = () => {
    if (isOver) session.restart({ seed: session.table.seed + 1 });
    return { matchId: session.matchId };
  };
  return methodsOf(LobbyServiceDefinition, {
    getGames: () => ({ games: [game] }),
    listRooms: () => ({ mine: [{ ...room, game: name, players: seats.length }] }),
    openRoom: () => ROOM,
    joinRoom: () => ROOM,
    quickPlay: () => ROOM,
    getRoom: () => ({
      room: {
        ...room,
        game,
        members,
        settings,
        settingsSeen: SettingsSeen.WHOLE,
        ...(isOver ? { lastMatchId: matchId } : { match: { matchId, seats } }),
      },
    }),
    getPresence: () => ({ presentIds: members.map(({ playerId }) => playerId) }),
    getChat: () => ({ chat: {} }),
    setReady: playAgain,
    startMatch: playAgain,
  });
}
