import { type Codec, RefusalError } from "@orrery/protocol";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { type Member, Phase, type RoomView, SettingsSeen } from "@orrery/protocol/lobby/v1/room";
import type { OrreryClient } from "../client.ts";
import { follow, type Live, type LiveState, live } from "../live.ts";
import type { SessionState } from "../session.ts";
import { createStore, type Store } from "../store.ts";
import { type Player, Roster } from "./players.ts";

export interface RoomMember extends Member, Omit<Player, "playerId" | "bot"> {
  readonly isHost: boolean;
  readonly isPresent: boolean;
}

export interface RoomState<Settings> extends LiveState {
  /** Undefined until the room arrives. */
  readonly phase: "waiting" | "starting" | "playing" | undefined;
  /** In order of arrival. */
  readonly members: readonly RoomMember[];
  readonly me: RoomMember | undefined;
  readonly isHost: boolean;
  /** The viewer is the host, enough seats are taken, and the other players are ready. */
  readonly canStart: boolean;
  /** As much of them as the viewer is shown. */
  readonly settings: Settings | undefined;
  /** The match under way, or else the last one. */
  readonly matchId: string | undefined;
  /** Why the game did not start. */
  readonly refusal: RefusalError | undefined;
  /** The lobby's own view, with all the rest. */
  readonly room: RoomView | undefined;
}

const PHASES: Partial<Record<Phase, RoomState<never>["phase"]>> = {
  [Phase.WAITING]: "waiting",
  [Phase.STARTING]: "starting",
  [Phase.PLAYING]: "playing",
};

export function matchIdOf(room: RoomView | undefined): string | undefined {
  return (room?.phase === Phase.PLAYING ? room.match?.matchId : room?.lastMatchId) || undefined;
}

/** A field that the host has left unset has the game's default. In a part, it may be a secret instead. */
function settingsIn<Settings>(room: RoomView, codec: Codec<Settings>): Settings | undefined {
  if (room.settingsSeen === SettingsSeen.NONE) return undefined;
  const settings = codec.decode(room.settings) as Record<string, unknown>;
  const unset = codec.decode(new Uint8Array()) as Record<string, unknown>;
  const fields = room.settingsSeen === SettingsSeen.WHOLE ? room.game?.settingsForm?.fields : undefined;
  for (const { name, usual, isSwitch, options } of fields ?? []) {
    const option = options.find(({ number }) => number === usual);
    if (settings[name] === unset[name]) settings[name] = isSwitch ? usual > 0 : (option?.name ?? usual);
  }
  return settings as Settings;
}

export function followRoomState<Settings>(
  client: OrreryClient,
  session: Store<SessionState>,
  roomId: string,
  codec: Codec<Settings>,
): Live<RoomState<Settings>> {
  const view = follow(client, Lobby, "getRoom", { roomId });
  const presence = follow(client, Lobby, "getPresence", { roomId });
  const roster = new Roster(client.names);
  const playerIds = (): string[] => view.getSnapshot().value?.room?.members.map(({ playerId }) => playerId) ?? [];

  function state(): RoomState<Settings> {
    const { value, isStale, isServiceDown, problem } = view.getSnapshot();
    const room = value?.room;
    const presentIds = presence.getSnapshot().value?.presentIds;
    const members = roster.players(playerIds()).map((player, at) => ({
      ...(room?.members[at] as Member),
      ...player,
      isHost: player.playerId === room?.hostId,
      isPresent: player.bot || (presentIds?.includes(player.playerId) ?? true),
    }));
    const { player, isSignedIn } = session.getSnapshot();
    const me = members.find(({ playerId }) => playerId === player?.playerId);
    const seated = members.filter((member) => member.seated);
    const isFull = room?.phase === Phase.WAITING && seated.length >= (room.game?.minSeats ?? 0);
    const isHost = me?.isHost ?? false;
    return {
      ...{ room, members, me, isHost, isServiceDown, problem },
      isStale: !problem && (isStale || (isSignedIn && !player)),
      phase: room && PHASES[room.phase],
      canStart: isHost && isFull && seated.every((member) => member.bot || member.isHost || member.ready),
      settings: room && settingsIn(room, codec),
      matchId: matchIdOf(room),
      refusal: room?.problem && RefusalError.from(room.problem),
    };
  }

  return live(
    createStore(state(), (set) => {
      const publish = (): void => set(state());
      const stops = [
        view.subscribe(({ isStale, problem }) => {
          publish();
          if (!isStale && !problem) void roster.load(playerIds()).then((hasChanged) => hasChanged && publish());
        }),
        presence.subscribe(publish),
        session.subscribe(publish),
      ];
      return () => {
        for (const stop of stops) stop();
      };
    }),
  );
}
