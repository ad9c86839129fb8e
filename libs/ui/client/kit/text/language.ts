import { effect } from "@preact/signals";
import { brand } from "../brand.ts";
import { defineSetting } from "../net/settings.ts";

const preferred = navigator.languages
  .map((tag) => brand.languages.find((known) => tag.toLowerCase().split("-")[0] === known))
  .find(Boolean);

export const language = defineSetting("language", preferred ?? brand.languages[0], brand.languages);

effect(() => {
  document.documentElement.lang = language.value;
});
