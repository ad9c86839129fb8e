import { language } from "./language.ts";

const numberFormats = { en: new Intl.NumberFormat("en"), fr: new Intl.NumberFormat("fr") };

export function formatNumber(value: number): string {
  return numberFormats[language.value].format(value);
}

export function formatDateTime(atMs: number): string {
  return new Date(atMs).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
}

export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(language.value).format(items);
}

/** A count with its noun: "0 coins" in English, "0 pièce" in French. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${new Intl.PluralRules(language.value).select(count) === "one" ? one : many}`;
}
