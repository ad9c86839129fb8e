export * from "./cards.ts";
export * from "./enemies.ts";
export * from "./journey.ts";
export * from "./settings.ts";
