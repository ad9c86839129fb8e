import { IS_PACKAGE, PROJECT } from "./places.js";

/** A command as this user has to type it. The package's launcher says in ORRERY_COMMAND how it was started. */
export function typed(words: string): string {
  const program = process.env.ORRERY_COMMAND || (IS_PACKAGE ? "orrery" : undefined);
  if (PROJECT && words === "up") return "npm start";
  if (program) return `${program} ${words}`;
  return words === "up" ? "npm start" : `npm run -s orrery -- ${words}`;
}
