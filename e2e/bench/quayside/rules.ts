// The example's own modules, for a process that is told where `prepareProject` has put them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const inProject = (file: string): string => join(process.env.QUAYSIDE_FOLDER as string, file);

export const importFromProject = (file: string) => import(pathToFileURL(inProject(file)).href);
export const { game } = await importFromProject("services/quayside/src/rules/game.ts");
export const content = JSON.parse(readFileSync(inProject("seeds/quayside/quay.json"), "utf8"));
