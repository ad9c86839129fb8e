// What is installed here, for code that starts no servers.
export { type Config, type Language, type ProjectConfig, projectConfig } from "./config.ts";
export { Failure } from "./failure.ts";
export { BUILT, CHECKOUT, CONFIG_FILE, HOME, IS_PACKAGE, PACKAGE_ROOT, PROJECT, VERSION } from "./places.js";
export { findGames, findWorkspaces, type Workspace, workspacesIn } from "./workspaces.ts";
