// npm's `prepare` script, the only one that runs both for `npm pack` and for an install from git. It must work on
// Node 20 with nothing installed. npm also runs it after every install in the checkout, where it has nothing to do.
import { realpathSync } from "node:fs";
import { isAbsolute } from "node:path";
import { CHECKOUT } from "../../libs/local/src/places.js";

// npm names the folder here only when it is about to make a tarball of it.
const packed = process.env.npm_package_resolved ?? "";
if (isAbsolute(packed) && realpathSync(packed) === CHECKOUT) await import("./pack.js");
