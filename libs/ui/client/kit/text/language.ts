import { effect } from "@preact/signals";
import { defineSetting } from "../net/settings.ts";

const LANGUAGES = ["en", "fr"] as const;
export type Language = (typeof LANGUAGES)[number];

const preferred = navigator.languages
  .map((tag) => LANGUAGES.find((known) => tag.toLowerCase().split("-")[0] === known))
  .find(Boolean);

export const language = defineSetting("language", preferred ?? "en", LANGUAGES);

effect(() => {
  document.documentElement.lang = language.value;
});
