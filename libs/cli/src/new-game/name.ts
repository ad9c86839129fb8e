import { globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Failure } from "@orrery/local";

/** The chart's limit: with a release's name before it, it must fit in a DNS label. */
const MAX_LENGTH = 22;
/** What a proto package, a schema, a subject and a host name all allow. */
const WELL_FORMED = new RegExp(`^[a-z][a-z0-9]{1,${MAX_LENGTH - 1}}$`);

const RESERVED: Readonly<Record<string, string>> = {
  "the contracts": "orrery google",
  "the deployments": "all backup balance dashboard localhost migrate secrets tools",
  "the web server": "api assets healthz readyz socket rules",
  "the checkout's folders": "client dist e2e generated libs readme services src test testing",
  "the wallet's ledger": "festival operator",
  PostgreSQL: "public",
  YAML: "true false null yes no on off",
  JavaScript: "constructor",
};

/** The package has its code in dist/. */
const FOLDERS = ["{,dist/}services/*", "{,dist/}libs/*", "proto/orrery/*"];

/** Files in which names are already in use, and the pattern that finds those. */
const MENTIONS = [
  { files: ["deploy/compose/{platform,http,https,telemetry}.yml"], pattern: /^ {2}(\w+):/gm },
  { files: ["{,dist/}services/*/client/{*/routes,game}.{ts,tsx,js}"], pattern: /"\/(\w+)["/]/g },
];

export const nearestName = (words: string): string =>
  words
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");

function checkForm(name: string): void {
  if (WELL_FORMED.test(name)) return;
  const nearest = nearestName(name);
  throw new Failure(
    `A game's name is 2 to ${MAX_LENGTH} lower-case letters and digits, and starts with a letter, since it also names ` +
      `a proto package, a schema and a host.${WELL_FORMED.test(nearest) ? ` Try "${nearest}".` : ""} ` +
      "The title that players see can be anything.",
  );
}

/** Throws unless the name would work everywhere in this folder: a checkout, the package or a project. */
export function checkName(name: string, root: string): void {
  checkForm(name);
  const folder = globSync(FOLDERS, { cwd: root })
    .sort((one, other) => one.length - other.length)
    .find((path) => basename(path).toLowerCase() === name);
  if (folder) throw new Failure(`The name "${name}" is taken: ${folder} exists. Choose another.`);
  for (const [owner, names] of Object.entries(RESERVED)) {
    if (names.split(" ").includes(name))
      throw new Failure(`The name "${name}" is reserved by ${owner}. Choose another.`);
  }
  for (const { files, pattern } of MENTIONS) {
    for (const file of globSync(files, { cwd: root })) {
      const mentions = readFileSync(join(root, file), "utf8").matchAll(pattern);
      if (mentions.some(([, used]) => used === name)) {
        throw new Failure(`The name "${name}" is taken: ${file} uses it. Choose another.`);
      }
    }
  }
}
