import { type Codec, encodeFields, RefusalError } from "@orrery/protocol";
import { type ListRoomsResponse, LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { type Circle, type GetRatingsResponse, RatingsServiceDefinition } from "@orrery/protocol/lobby/v1/ratings";
import { Phase } from "@orrery/protocol/lobby/v1/room";
import { MatchSettings } from "@orrery/protocol/platform/v1/match";
import type { OrreryClient } from "../client.ts";
import type { SessionState } from "../session.ts";
import type { Store } from "../store.ts";
import type { MatchContract } from "./contract.ts";
import { type Fields, followMatch, type Match } from "./match.ts";
import { openReplay, type Replay } from "./replay.ts";
import { followRoom, type Room } from "./room.ts";
import { type Search, search } from "./search.ts";

export interface GameOptions<Settings extends Codec> {
  /** The message of the host's settings, for a game that has its own. */
  readonly settings?: Settings;
  /** By default the contract's: `chess` for the package `orrery.chess.v1`. */
  readonly name?: string;
}

export interface OpenOptions<Settings> {
  readonly settings?: Fields<Settings>;
  readonly isPublic?: boolean;
  /** Fills the game's usual table with bots, and starts at once. */
  readonly againstBots?: boolean;
}

export interface Game<View, Move, Message extends Codec, Settings = ReturnType<Message["decode"]>> {
  /** The player becomes its host. */
  openRoom(options?: OpenOptions<Settings>): Promise<Room<View, Move, Settings>>;
  /** Joining again changes nothing, so a page can keep the code in its address. */
  joinRoom(code: string, options?: { readonly asSpectator?: boolean }): Promise<Room<View, Move, Settings>>;
  /** Looks for opponents of a like rating. Each member of a party names the others. */
  queue(options?: { readonly withPlayerIds?: readonly string[] }): Promise<Search<View, Move, Settings>>;
  /** The best, unless another circle is asked for. */
  ratings(circle?: Circle): Promise<GetRatingsResponse>;
  /** Takes a seat in a public room, or opens one. */
  quickPlay(): Promise<Room<View, Move, Settings>>;
  /** A room that the player is in already, and if possible one with a match under way. */
  resume(): Promise<Room<View, Move, Settings> | undefined>;
  listRooms(): Promise<ListRoomsResponse>;
  /** One match, without its room. */
  match(matchId: string): Match<View, Move>;
  /** Of a match that is over, by its id or a `shareId`. */
  replay(id: string): Promise<Replay<View>>;
}

export function openGame<View, Move, Message extends Codec>(
  client: OrreryClient,
  session: Store<SessionState>,
  service: MatchContract<View, Move>,
  options: GameOptions<Message>,
): Game<View, Move, Message> {
  const game = options.name ?? (service.fullName.split(".")[1] as string);
  const codec = (options.settings ?? MatchSettings) as Codec<ReturnType<Message["decode"]>>;
  const link = { client, session, service, settings: codec };
  const listRooms = (): Promise<ListRoomsResponse> => client.call(Lobby, "listRooms", { game });

  return {
    listRooms,
    async openRoom({ settings: chosen, isPublic, againstBots } = {}) {
      const settings = chosen && encodeFields(codec, chosen as never);
      return followRoom(link, await client.call(Lobby, "openRoom", { game, isPublic, againstBots, settings }));
    },
    async joinRoom(code, { asSpectator } = {}) {
      const { mine } = await client.call(Lobby, "listRooms", {});
      const joined = await client.call(Lobby, "joinRoom", { code, asSpectator });
      const { roomId } = joined;
      const played = (await client.call(Lobby, "getRoom", { roomId })).room?.game?.game;
      if (played === game) return followRoom(link, joined);
      if (!mine.some((room) => room.roomId === roomId)) await client.call(Lobby, "leaveRoom", { roomId });
      throw new RefusalError("other_game", `The room ${joined.code} plays ${played}, and not ${game}.`);
    },
    queue: ({ withPlayerIds = [] } = {}) => search(link, game, withPlayerIds),
    ratings: (circle) => client.call(RatingsServiceDefinition, "getRatings", { game, circle }),
    quickPlay: async () => followRoom(link, await client.call(Lobby, "quickPlay", { game })),
    async resume() {
      const { mine } = await listRooms();
      const room = mine.find(({ phase }) => phase !== Phase.WAITING) ?? mine[0];
      return room && followRoom(link, room);
    },
    match: (matchId) => followMatch(client, service, matchId),
    replay: (id) => openReplay(client, service as MatchContract<View>, id),
  };
}
