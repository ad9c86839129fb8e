import { resolve, sep } from "node:path";
import type { ProjectConfig } from "@orrery/local/project";
import { StartupError } from "@orrery/process";
import type { FrontEnd } from "./site.ts";

/** Everything in the folder is public, so it must not be the one that holds the rules, the seeds and the data. */
export function frontEndOf(project: string, configured: ProjectConfig["frontEnd"]): FrontEnd | undefined {
  if (!configured) return undefined;
  const folder = resolve(project, configured.folder);
  const within = folder.endsWith(sep) ? folder : folder + sep;
  if ((resolve(project, "services") + sep).startsWith(within)) {
    throw new StartupError(
      `frontEnd.folder is ${configured.folder}, which would publish the games' sources: give the pages a folder of their own`,
    );
  }
  return { folder, origins: configured.origins ?? [] };
}
