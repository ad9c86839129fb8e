export { Archive, type Manifest } from "./archive.ts";
export { backUp } from "./back-up.ts";
export { choosePlace, prune, writeWhole } from "./files.ts";
export { scriptsFor } from "./release.ts";
export { restore } from "./restore.ts";
