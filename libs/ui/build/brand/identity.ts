import { join, resolve } from "node:path";
import { CONFIG_FILE, Failure, HOME, type Language, type ProjectConfig } from "@orrery/local/project";
import { wcagLuminance } from "culori";
import type { Colours } from "./palette.ts";

export interface Identity {
  readonly name: string;
  readonly description?: string;
  readonly languages: readonly Language[];
  readonly colours: Colours;
  /** A file. Without one, an icon is made. */
  readonly icon?: string;
}

const ORRERY: Identity = {
  name: "Orrery",
  description: "Games of wit and secrets under a night sky",
  languages: ["en", "fr"],
  colours: { accent: "#e6bd62", background: "#080c20" },
  icon: join(import.meta.dirname, "orrery.svg"),
};

/** About that of #404040. The built-in games' boards have colours of their own, which were chosen for the night. */
const MOST_LUMINANCE_FOR_BUILT_IN_GAMES = 0.052;

/** Vite prints the stack of what stops a build, and this one would only hide the reason. */
export function misconfigured(why: string): Failure {
  const message = `${CONFIG_FILE}: ${why}`;
  return Object.assign(new Failure(message), { stack: message });
}

/** A project's, or with no configuration Orrery's own. */
export function identityOf(config: ProjectConfig | undefined): Identity {
  if (!config) return ORRERY;
  const { name, description, languages, icon, builtInGames } = config;
  const { accent = ORRERY.colours.accent, background = ORRERY.colours.background } = config.colours ?? {};
  if (builtInGames.length > 0 && wcagLuminance(background) > MOST_LUMINANCE_FOR_BUILT_IN_GAMES) {
    throw misconfigured(
      `the built-in games are drawn for a dark background, and could not be read on ${background}. ` +
        "Choose one no lighter than #404040, or empty builtInGames.",
    );
  }
  return { name, description, languages, colours: { accent, background }, icon: icon && resolve(HOME, icon) };
}
