import type { Text } from "@orrery/protocol/territory/v1/content";

export function plainText(original: string): Text {
  return { original, translations: {} };
}

/** `language` is a tag such as `fr` or `fr-CA`. */
export function languageCode(language: string): string {
  return /^[a-z]{2}(?![a-z])/.exec(language.toLowerCase())?.[0] ?? "";
}

export function inLanguage(text: Text | undefined, language: string): string {
  return text ? (text.translations[languageCode(language)] ?? text.original) : "";
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}
