import { readFileSync } from "node:fs";
import { parse } from "es-module-lexer";
import { resolve } from "import-meta-resolve";

export interface Module {
  readonly url: string;
  readonly source: string;
  /** What it imports as it loads. */
  readonly specifiers: readonly string[];
  readonly isCommonJs: boolean;
}

const OWN_PACKAGES = /^(\.|#|@orrery\/)/;

/** Lint keeps such modules pure, so they can be loaded anywhere. */
export const isRules = ({ url }: Module): boolean => /\/src\/rules\/|\/rules\.[jt]s$/.test(url);

/** A service's source files, found by following its imports. */
export class ModuleGraph {
  readonly entryUrl: string;
  readonly #modules = new Map<string, Module>();
  readonly #resolved = new Map<string, string>();

  constructor(entryUrl: string) {
    this.entryUrl = entryUrl;
  }

  /** The service's and Orrery's own modules, nearest to the entry first. */
  ownModules(): Module[] {
    return this.#reach([this.entryUrl], (specifier) => OWN_PACKAGES.test(specifier));
  }

  /** These modules with all the ES modules that they need, those of other people's packages too. */
  closureOf(urls: readonly string[]): Module[] {
    return this.#reach(urls, () => true);
  }

  /** Frees the sources, which only a start needs. */
  clear(): void {
    this.#modules.clear();
    this.#resolved.clear();
  }

  resolve(specifier: string, { url }: Module): string {
    if (specifier.startsWith(".")) return new URL(specifier, url).href;
    const key = `${new URL(".", url)} ${specifier}`;
    if (!this.#resolved.has(key)) this.#resolved.set(key, resolve(specifier, url));
    return this.#resolved.get(key) as string;
  }

  #reach(roots: readonly string[], follows: (specifier: string) => boolean): Module[] {
    const urls = new Set(roots);
    const found: Module[] = [];
    for (const url of urls) {
      const module = url.startsWith("file:") ? this.#read(url) : undefined;
      if (!module || module.isCommonJs) continue;
      found.push(module);
      for (const specifier of module.specifiers.filter(follows)) urls.add(this.resolve(specifier, module));
    }
    return found;
  }

  #read(url: string): Module {
    let module = this.#modules.get(url);
    if (module) return module;
    const source = readFileSync(new URL(url), "utf8");
    const [imports, , , hasModuleSyntax] = url.endsWith(".json") ? [[], [], false, true] : parse(source, url);
    const specifiers = imports.flatMap((found) =>
      (found.type === "static" || found.type === "reexport-star") && !found.typeOnly ? [found.specifier] : [],
    );
    module = { url, source, specifiers, isCommonJs: !hasModuleSyntax && /\.c?js$/.test(url) };
    this.#modules.set(url, module);
    return module;
  }
}
