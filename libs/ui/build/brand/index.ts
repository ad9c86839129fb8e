export { MANIFEST_ICONS } from "./icons.ts";
export { identityOf } from "./identity.ts";
export { brand } from "./plugin.ts";
