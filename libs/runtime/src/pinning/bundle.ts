import { registerHooks } from "node:module";
import { dirname, relative } from "node:path/posix";
import { StartupError } from "@orrery/process";
import { isRules, type Module, type ModuleGraph } from "./module-graph.ts";

/** Some exports of pure modules, with the source of all that they need. Paths start from the service's entry. */
export interface Bundle {
  readonly exports: Readonly<Record<string, { readonly path: string; readonly name: string }>>;
  readonly modules: Readonly<Record<string, { readonly source: string; readonly imports: Record<string, string> }>>;
}

const SCHEME = "orrery-rules:";
const loaded = new Map<string, { readonly bundle: Bundle; readonly entryUrl: string }>();

/** `values` must each be exported by a module of rules that the service imports. */
export async function bundleOf(values: Readonly<Record<string, unknown>>, graph: ModuleGraph): Promise<Bundle> {
  const pathOf = (url: string): string => relative(dirname(graph.entryUrl), url);
  const candidates = graph.ownModules().filter(isRules);
  const found = await Promise.all(
    Object.entries(values).map(async ([key, value]) => ({ key, ...(await findExport(key, value, candidates)) })),
  );
  const modules = graph.closureOf(found.map(({ url }) => url));
  const isKept = (url: string): boolean => modules.some((module) => module.url === url);
  const importsOf = (module: Module): [string, string][] =>
    module.specifiers.flatMap((specifier) => {
      const url = graph.resolve(specifier, module);
      return isKept(url) ? [[specifier, pathOf(url)]] : [];
    });
  return {
    exports: Object.fromEntries(found.map(({ key, url, name }) => [key, { path: pathOf(url), name }])),
    modules: Object.fromEntries(
      modules.map((each) => [pathOf(each.url), { source: each.source, imports: Object.fromEntries(importsOf(each)) }]),
    ),
  };
}

/** The farthest from the entry, since a nearer one may export it again along with much else. */
async function findExport(key: string, value: unknown, modules: Module[]): Promise<{ url: string; name: string }> {
  for (const { url } of modules.toReversed()) {
    if (url.endsWith(".json")) continue;
    const [name] = Object.entries(await import(url)).find(([, exported]) => exported === value) ?? [];
    if (name) return { url, name };
  }
  throw new StartupError(`"${key}" must be exported by a module in src/rules/, so that each match can keep its rules`);
}

/** Gives the values that `bundleOf` was given. Node keeps a module for as long as it runs. */
export async function loadBundle(hash: string, bundle: Bundle, entryUrl: string): Promise<Record<string, unknown>> {
  if (loaded.size === 0) serveBundles();
  loaded.set(hash, { bundle, entryUrl });
  const values: Record<string, unknown> = {};
  for (const [key, { path, name }] of Object.entries(bundle.exports))
    values[key] = (await import(urlOf(hash, path)))[name];
  return values;
}

function urlOf(hash: string, path: string): string {
  return `${SCHEME}${hash}#${path}`;
}

function moduleAt(url: string | undefined) {
  const [hash = "", path = ""] = url?.startsWith(SCHEME) ? url.slice(SCHEME.length).split("#") : [];
  const { bundle, entryUrl } = loaded.get(hash) ?? {};
  const module = bundle?.modules[path];
  return module && { ...module, hash, entryUrl };
}

function serveBundles(): void {
  registerHooks({
    resolve(specifier, context, next) {
      if (moduleAt(specifier)) return { url: specifier, shortCircuit: true };
      const parent = moduleAt(context.parentURL);
      if (!parent) return next(specifier, context);
      const path = parent.imports[specifier];
      // A CommonJS package is not in the bundle.
      if (path === undefined) return next(specifier, { ...context, parentURL: parent.entryUrl });
      return { url: urlOf(parent.hash, path), shortCircuit: true };
    },
    load(url, context, next) {
      const module = moduleAt(url);
      if (!module) return next(url, context);
      const format = url.endsWith(".ts") ? "module-typescript" : url.endsWith(".json") ? "json" : "module";
      return { format, source: module.source, shortCircuit: true };
    },
  });
}
