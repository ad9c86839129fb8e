import type { ComponentChildren, ComponentType } from "preact";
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

/** The default export of `games/<name>/game.ts`. It is part of the first screen: load everything else on demand. */
export interface Game {
  /** On the home screen, leading to `/<name>`. A folder that only adds screens has none. */
  readonly tile?: {
    /** Lower comes first. */
    readonly order: number;
    /** The address of an 8:5 picture. */
    readonly art: string;
    readonly text: { readonly title: string; readonly tagline: string; readonly players: string };
  };
  /** By path, as in `/territory/:worldId`. The first that matches is shown. */
  readonly screens: Readonly<Record<string, ScreenLoader>>;
  /** The content of `/rules/<name>`. */
  readonly rules?: ScreenLoader;
  /** What the wallet's history calls each ledger reason, as in `territory.quiz`. */
  readonly reasons?: Wording;
  /** By the `kind` of a shop item. */
  readonly itemKinds?: Readonly<Record<string, () => Promise<{ default: ItemKind }>>>;
}

export function defineGame(game: Game): Game {
  return game;
}
