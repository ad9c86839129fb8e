import type { SettingsForm } from "@orrery/protocol/platform/v1/rooms";
import type { ComponentChildren, ComponentType } from "preact";
import type { GameRecords } from "./records.ts";
import type { Wording } from "./text/messages.ts";

export interface ScreenProps<Param extends string = string> {
  /** The `:named` parts of the route. */
  readonly params: Readonly<Record<Param, string>>;
}

/** A module whose default export is a screen, as in `() => import("./map-screen.tsx")`. */
export type ScreenLoader = () => Promise<{ default: (props: never) => ComponentChildren }>;

/** A kind of thing that the shop sells. */
export interface ItemKind {
  readonly text: { readonly title: string; readonly about: string };
  /** By item id. */
  readonly names: Wording;
  readonly Art: ComponentType<{ itemId: string }>;
  /** What an owner can do with the item in the shop, such as wear it. */
  readonly Owned?: ComponentType<{ itemId: string }>;
}

export interface RoomSettingsProps {
  /** The game's own message, encoded. */
  readonly settings: Uint8Array;
  /** What the game registered, if it leaves the drawing of its settings to the client. */
  readonly form?: SettingsForm | undefined;
  /** How many are seated now, bots included. */
  readonly players: number;
}

/** How a waiting room shows the settings that only the game understands. */
export interface RoomSettings {
  /** A few words or chips, for everyone. */
  readonly Summary: ComponentType<RoomSettingsProps>;
  /** For the host, in a dialog with a Save button. `settings` is the draft. */
  readonly Editor: ComponentType<RoomSettingsProps & { onChange(settings: Uint8Array): void }>;
  /** By code: why the game would not start a match or reissue a seat. */
  readonly refusals?: Wording;
}

/** For a game that is played in rooms. */
export interface RoomHook {
  /** The address of a match's screen. */
  match(matchId: string): string;
  readonly settings?: () => Promise<{ default: RoomSettings }>;
  /** The game leaves a player's name on a seat that a bot plays for them, so the room does too. */
  readonly botKeepsName?: boolean;
  /** A hook for the home screen: whether a match waits for the viewer. Others may see the answer, so it is no secret. */
  readonly turn?: () => Promise<{ default: (matchId: string) => boolean }>;
}

/** The default export of a game's `client/game.ts`. It is part of the first screen: load everything else on demand. */
export interface Game {
  /** On the home screen, leading to `/<name>`. A folder that only adds screens has none. */
  readonly tile?: {
    /** Lower comes first. */
    readonly order: number;
    /** The address of an 8:5 picture. */
    readonly art: string;
    readonly text: { readonly title: string; readonly tagline: string; readonly players: string };
  };
  /** By path, as in `/bluff/match/:matchId`. The first that matches is shown. */
  readonly screens: Readonly<Record<string, ScreenLoader>>;
  /** The content of `/rules/<name>`. */
  readonly rules?: ScreenLoader;
  /** Gives it rooms at `/play/<name>`, and at `/<name>` unless it has a screen there. */
  readonly room?: RoomHook;
  /** For a game that is joined by a PIN: its screens here and at `<path>/<PIN>` are open to visitors, and the first screens lead there. */
  readonly pinPath?: string;
  /** What the wallet's history calls each ledger reason, as in `bluff.win`. */
  readonly reasons?: Wording;
  /** Its `ResumeCard`s on the home screen, for what goes on outside rooms. */
  readonly resume?: ScreenLoader;
  /** A panel on the home screen, for what it offers each day. */
  readonly today?: ScreenLoader;
  /** Its controls in the account's settings. */
  readonly settings?: ScreenLoader;
  /** The address at which a finished match or run can be watched. */
  replay?(id: string): string;
  /** Its part of the profile. */
  readonly records?: () => Promise<{ default: GameRecords }>;
  /** A link on the profile, to what the player has won in this game. */
  profileLink?(): { readonly href: string; readonly text: string };
  /** By the `kind` of a shop item. */
  readonly itemKinds?: Readonly<Record<string, () => Promise<{ default: ItemKind }>>>;
}

export function defineGame(game: Game): Game {
  return game;
}

/** By name. The shell fills it before anything is drawn. */
export const installedGames = new Map<string, Game>();

/** Of the first game that has one. */
export function pinPath(): string | undefined {
  return [...installedGames.values()].find((game) => game.pinPath)?.pinPath;
}
