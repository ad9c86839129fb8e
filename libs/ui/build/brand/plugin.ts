import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILT, CHECKOUT, projectConfig } from "@orrery/local/project";
import type { HtmlTagDescriptor, Plugin } from "vite";
import { isDark } from "./contrast.ts";
import { iconsOf } from "./icons.ts";
import { type Identity, identityOf } from "./identity.ts";
import { paletteOf } from "./palette.ts";

const BRAND_MODULE = join(CHECKOUT, "libs/ui/client/kit/brand.ts");
const TOKENS = join(CHECKOUT, "libs/ui/client/kit/styles/tokens.css");
const ICONS = join(BUILT, "icons");

const NEEDS_JAVASCRIPT = { en: "needs JavaScript.", fr: "a besoin de JavaScript." };

const schemeOf = (background: string): string => (isDark(background) ? "dark" : "light");

/** Gives the pages their name, colours, icons and languages, in a build or in a dev server. */
export function brand(): Plugin {
  const config = projectConfig();
  const identity = identityOf(config);
  const { name, description, languages, colours } = identity;
  return {
    name: "orrery:brand",
    enforce: "pre",
    config() {
      mkdirSync(ICONS, { recursive: true });
      for (const [file, content] of Object.entries(iconsOf(identity))) writeFileSync(join(ICONS, file), content);
      return { publicDir: ICONS };
    },
    load(id) {
      if (!config || id.split("?")[0] !== BRAND_MODULE) return;
      return `export const brand = ${JSON.stringify({ name, description, languages, isProject: true })};`;
    },
    transform(css, id) {
      if (!config?.colours || id.split("?")[0] !== TOKENS) return;
      const variables = Object.entries(paletteOf(colours)).map(([token, value]) => `--${token}: ${value};`);
      const scheme = `color-scheme: ${schemeOf(colours.background)};`;
      return { code: `${css}\n:root { ${scheme} ${variables.join(" ")} }\n`, map: null };
    },
    transformIndexHtml: (html) => ({
      html: html.replace('<html lang="en"', `<html lang="${languages[0]}"`),
      tags: tagsOf(identity),
    }),
  };
}

function tagsOf({ name, description, languages, colours: { background } }: Identity): HtmlTagDescriptor[] {
  // Vite escapes a tag's attributes, but not its children.
  const text = name.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  const metas = {
    "color-scheme": schemeOf(background),
    "theme-color": background,
    "apple-mobile-web-app-title": name,
    ...(description && { description }),
  };
  const notices = languages.map((lang) => ({
    tag: "p",
    attrs: { lang },
    children: `${text} ${NEEDS_JAVASCRIPT[lang]}`,
  }));
  return [
    { tag: "title", children: text, injectTo: "head" },
    ...Object.entries(metas).map(([name, content]) => ({
      tag: "meta",
      attrs: { name, content },
      injectTo: "head" as const,
    })),
    { tag: "noscript", children: notices, injectTo: "body" },
  ];
}
