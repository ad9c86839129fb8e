export * from "./aiming.ts";
export * from "./axes.ts";
export * from "./blend.ts";
export * from "./field.ts";
export * from "./flowers.ts";
export * from "./grid.ts";
export * from "./preview.ts";
export * from "./rune.ts";
