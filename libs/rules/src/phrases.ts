export type Language = "en" | "fr";

/** Something to tell a person, by its code and in each language. It is plain data, so it can cross threads. */
export type Phrase = { readonly code: string } & Readonly<Record<Language, string>>;

/** A number is written as its language writes it, and text is carried over as it is. */
type Argument = Phrase | number | string;
type Wording = string | ((...words: never[]) => string);
type Arguments<Words> = { [At in keyof Words]: Argument };

export type Phrases<Table> = {
  readonly [Code in keyof Table]: Table[Code] extends (...words: infer Words) => string
    ? (...args: Arguments<Words>) => Phrase
    : Phrase;
};

function worded(wording: Wording, args: readonly Argument[], language: Language): string {
  if (typeof wording === "string") return wording;
  const words = args.map((arg) => (typeof arg === "object" ? arg[language] : arg.toLocaleString(language)));
  return wording(...(words as never[]));
}

/** `fr` is left out only for what the command line alone says. */
export function definePhrases<Table extends Record<string, Wording>>(
  en: Table,
  fr: NoInfer<Table> = en,
): Phrases<Table> {
  const entries = Object.entries(en).map(([code, wording]) => {
    const phrase = (...args: Argument[]): Phrase => ({
      code,
      en: worded(wording, args, "en"),
      fr: worded(fr[code] as Wording, args, "fr"),
    });
    return [code, typeof wording === "string" ? phrase() : phrase];
  });
  return Object.fromEntries(entries);
}

export function isPhrase(value: unknown): value is Phrase {
  return typeof value === "object" && value !== null && "code" in value && "en" in value;
}
