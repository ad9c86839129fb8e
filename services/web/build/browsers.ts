/** Vite builds for these, and test/compatibility holds every screen to them. The names are Vite's. */
export const OLDEST_BROWSERS = { chrome: "111", firefox: "121", safari: "16.4", ios: "16.4" } as const;

export const BUILD_TARGET: string[] = Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version);
