export * from "./chart.ts";
export * from "./colours.ts";
export * from "./damage.ts";
export * from "./explain.ts";
export * from "./names.ts";
