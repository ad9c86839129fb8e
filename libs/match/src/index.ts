export { matchEvents, publicMatchEvents, serveMatches } from "./serve-matches.ts";
