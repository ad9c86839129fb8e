const STARS = [
  ...[
    "Alcor",
    "Altair",
    "Antares",
    "Arcturus",
    "Atlas",
    "Bellatrix",
    "Canopus",
    "Capella",
    "Castor",
    "Deneb",
    "Electra",
  ],
  ...["Hadar", "Izar", "Maia", "Merope", "Mimosa", "Mira", "Mizar", "Naos", "Polaris", "Pollux", "Procyon", "Regulus"],
  ...["Rigel", "Sabik", "Sirius", "Spica", "Tarazed", "Thuban", "Vega", "Wezen", "Zaniah"],
];

/** What a projector shows in place of a name. Only the pupil's own phone, and their teacher, say whose it is. */
export function callSign(worldId: string, playerId: string): string {
  // Ids are random, and in hexadecimal.
  const number = [worldId, playerId].reduce((sum, id) => sum + (Number.parseInt(id.slice(-8), 16) || 0), 0);
  return `${STARS[number % STARS.length]} ${100 + (Math.floor(number / STARS.length) % 900)}`;
}
