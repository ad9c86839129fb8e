import { defineMessages, language } from "#kit";

const t = defineMessages({
  en: { unknown: "Unknown", western: "Western Europe", central: "Central Europe", baltic: "Baltic" },
  fr: { unknown: "Inconnu", western: "Europe de l’Ouest", central: "Europe centrale", baltic: "Pays baltes" },
});

const REGIONS = [
  ["western", ["Windows-1252", "ISO-8859-15", "MacRoman", "CP850"]],
  ["central", ["Windows-1250", "ISO-8859-2", "CP852"]],
  ["baltic", ["Windows-1257"]],
] as const;

/** Codes that the browser can put into words: a script's has four letters. */
const WRITING: Readonly<Record<string, string>> = {
  "Windows-1254": "tr",
  "Windows-1253": "el",
  "Windows-1251": "Cyrl",
  "KOI8-R": "Cyrl",
  CP866: "Cyrl",
  "Windows-1255": "he",
  "Windows-1256": "ar",
  "Windows-874": "th",
  "Windows-1258": "vi",
  GB18030: "zh-Hans",
  Big5: "zh-Hant",
  Shift_JIS: "ja",
  "EUC-JP": "ja",
  "EUC-KR": "ko",
};

function usersOf(encoding: string): string {
  const region = REGIONS.find(([, names]) => names.some((name) => name === encoding))?.[0];
  if (region) return t[region];
  const code = WRITING[encoding];
  if (!code) return "Unicode";
  return new Intl.DisplayNames(language.value, { type: code.length === 4 ? "script" : "language" }).of(code) ?? code;
}

/** As in "Turkish (Windows-1254)", since few people know an encoding by its name. */
export function encodingLabel(encoding: string): string {
  if (encoding === "") return t.unknown;
  const users = usersOf(encoding);
  return `${users.charAt(0).toUpperCase()}${users.slice(1)} (${encoding})`;
}
