import { hash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { CHECKOUT } from "@orrery/local";
import { build } from "rolldown";

/** Others' packages that come as hundreds of small files, which take Node a quarter of a service's start to find. */
const ES_MODULES = [
  "@bufbuild/protobuf",
  "@bufbuild/protobuf/wire",
  "@bufbuild/protobuf/wkt",
  "kysely",
  "kysely/migration",
  "zod",
];
const COMMON_JS = [
  "@grpc/grpc-js",
  "@nats-io/jetstream",
  "@nats-io/transport-node",
  "@opentelemetry/api",
  "pg",
  "pino",
  "yaml",
];
const PACKAGES = [...ES_MODULES, ...COMMON_JS];

/** Only Orrery's own imports are led to the bundles. A package gets the version that it asked for. */
const HOOK = `import { registerHooks } from "node:module";
const packages = ${JSON.stringify(PACKAGES)};
registerHooks({
  resolve(name, context, next) {
    if (!packages.includes(name) || context.parentURL.includes("/node_modules/")) return next(name, context);
    return { url: new URL(packages.indexOf(name) + ".mjs", import.meta.url).href, format: "module", shortCircuit: true };
  },
});`;

const require = createRequire(import.meta.url);

function entryOf(name: string): string {
  if (ES_MODULES.includes(name)) return `export * from "${name}";`;
  const exported = Object.keys(require(name)).filter((key) => key !== "default");
  return `import all from ${JSON.stringify(require.resolve(name))}; export default all; export const { ${exported} } = all;`;
}

/** In a draft, since another run may be making or using the same folder. */
async function bundleInto(folder: string): Promise<void> {
  await mkdir(dirname(folder), { recursive: true });
  const dir = await mkdtemp(`${folder}-draft-`);
  const input = PACKAGES.map((_, index) => join(dir, `${index}.js`));
  await Promise.all(PACKAGES.map((name, index) => writeFile(input[index] as string, entryOf(name))));
  await build({
    input,
    platform: "node",
    external: ["pg-native", "@grpc/proto-loader"],
    treeshake: false,
    output: { dir, entryFileNames: "[name].mjs", chunkFileNames: "[hash].mjs", keepNames: true, comments: false },
  });
  await writeFile(join(dir, "hook.mjs"), HOOK);
  await rename(dir, folder).catch(() => rm(dir, { recursive: true }));
}

/** Vitest's global set-up: the processes that tests start load these packages from bundles, made once for a lock file. */
export async function setup(): Promise<void> {
  const recipe = [join(CHECKOUT, "package-lock.json"), import.meta.filename].map((path) => readFileSync(path, "utf8"));
  const folder = join(CHECKOUT, "node_modules/.cache/bundles", hash("sha256", recipe.join()).slice(0, 16));
  if (!existsSync(folder)) await bundleInto(folder);
  process.env.TEST_NODE_OPTIONS ??= `--import=${pathToFileURL(join(folder, "hook.mjs"))}`;
}
