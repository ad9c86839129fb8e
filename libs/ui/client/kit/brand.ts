export type Language = "en" | "fr";

export interface Brand {
  readonly name: string;
  /** One line under the name. */
  readonly description?: string;
  /** Those that a player may choose. The first is for a browser that asks for none of them. */
  readonly languages: readonly [Language, ...Language[]];
  /** A project's pages have its icon and plain words, where Orrery's have the planets. */
  readonly isProject: boolean;
}

/** In a project, the build puts what orrery.config.ts says in place of this file. */
export const brand: Brand = { name: "Orrery", languages: ["en", "fr"], isProject: false };
