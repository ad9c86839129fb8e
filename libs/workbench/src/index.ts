export { ownGames } from "./games.ts";
export type { Problem } from "./snapshot.ts";
export { startWorkbench, type Workbench } from "./workbench.ts";
