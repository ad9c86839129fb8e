const BOT_NAMES = (
  "Vega Sirius Altair Rigel Mira Castor Pollux Deneb Capella Antares Spica Electra " +
  "Atlas Maia Alcor Mizar Polaris Adhara Nashira Sabik Talitha Izar Meissa Zaniah"
).split(" ");

/** Bots are named after stars. Undefined for a player's id. */
export function botName(playerId: string): string | undefined {
  const number = /^bot-(\d+)$/.exec(playerId)?.[1];
  return number === undefined ? undefined : BOT_NAMES.at((Number(number) - 1) % BOT_NAMES.length);
}

/** Names that differ only in case, width, spacing or invisible characters read as one. */
function appearance(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/[\p{Default_Ignorable_Code_Point}\s]/gu, "")
    .toLowerCase();
}

/** A name apart from the number that `tellApart` gave it, for a screen that must cut it short. */
export function splitNumber(label: string): [name: string, number: string] {
  const [, name = label, number = ""] = /^(.*) (\(\d+\))$/.exec(label) ?? [];
  return [name, number];
}

/** Numbers the later bearers of a name: Sam, Sam (2). */
export function tellApart(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let label = name;
    for (let number = 2; taken.has(appearance(label)); number++) label = `${name} (${number})`;
    taken.add(appearance(label));
    return label;
  });
}
