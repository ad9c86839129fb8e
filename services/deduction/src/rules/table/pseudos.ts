/** Two for each seat of the largest table. Stars, whose names need no translation. */
export const PSEUDOS: readonly string[] = `
  Acamar Achernar Adhara Albireo Alcor Algol Alioth Altair Ankaa Antares Arcturus Atlas
  Bellatrix Canopus Capella Castor Deneb Diphda Dubhe Electra Enif Fomalhaut Gemma Hadar
  Hamal Izar Kochab Maia Markab Menkar Merak Mimosa Mirach Mizar Naos Nunki
  Polaris Pollux Procyon Regulus Rigel Sabik Shaula Sirius Spica Thuban Vega Wezen`
  .trim()
  .split(/\s+/);
