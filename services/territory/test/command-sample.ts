import type { CommandSample } from "@orrery/e2e/harness/command-samples.ts";
import { outline, trivia } from "./hunt.ts";

/** The service reads an outline on a worker thread, whose file an installation must hold. */
export const sample: CommandSample = {
  files: { "town.geojson": outline("Évian"), "quiz.json": trivia("Ports") },
  commands: [["import", "world", "town.geojson", "--resolution", "7"], ["import", "quiz", "quiz.json"], ["worlds"]],
  prints: "Évian",
};
