import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { decodeText } from "@orrery/cli";
import { isNode, LineCounter, parseDocument } from "yaml";
import type { z } from "zod";

export interface Placed<Value> {
  readonly value: Value;
  /** As in `cards/fire/common.yaml:12 (salamander)`. */
  readonly place: string;
}

/** Reads a folder of YAML, and gathers every problem with its file and line instead of stopping at the first. */
export class SeedFiles {
  readonly problems: string[] = [];
  readonly #root: string;

  constructor(root: string) {
    this.#root = root;
  }

  /** The entries of the lists in a file, or in every file under a folder, in the order of their paths. */
  list<Value>(name: string, schema: z.ZodType<Value>): Placed<Value>[] {
    return this.#filesOf(name).flatMap((file) => this.#read(file, schema, true));
  }

  single<Value>(file: string, schema: z.ZodType<Value>): Value | undefined {
    return this.#filesOf(file).flatMap((found) => this.#read(found, schema, false))[0]?.value;
  }

  #filesOf(name: string): string[] {
    const path = join(this.#root, name);
    if (!existsSync(path)) {
      this.problems.push(`${name}: It is missing`);
      return [];
    }
    if (name.endsWith(".yaml")) return [name];
    const files = readdirSync(path, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && !entry.name.startsWith(".") && /\.(ya?ml|json)$/i.test(entry.name))
      .map((entry) => relative(this.#root, join(entry.parentPath, entry.name)).replaceAll(sep, "/"));
    return files.sort();
  }

  #read<Value>(file: string, schema: z.ZodType<Value>, isList: boolean): Placed<Value>[] {
    const lineCounter = new LineCounter();
    const text = decodeText(readFileSync(join(this.#root, file)));
    if (text === undefined) this.problems.push(`${file}: It is not text. Save it as UTF-8`);
    const document = parseDocument(text ?? "", { lineCounter, prettyErrors: false });
    const at = (offset: number): string => `${file}:${lineCounter.linePos(offset).line}`;
    const placeOf = (path: readonly PropertyKey[]): string => {
      const node = document.getIn(path, true);
      return isNode(node) && node.range ? at(node.range[0]) : path.length > 0 ? placeOf(path.slice(0, -1)) : at(0);
    };
    const [error] = document.errors;
    const data: unknown = error ? undefined : (document.toJS() ?? []);
    if (error || (isList && !Array.isArray(data))) {
      this.problems.push(
        error ? `${at(error.pos[0])}: ${error.message}` : `${at(0)}: It must be a list, with "- " before each entry`,
      );
      return [];
    }
    return (isList ? (data as { key?: unknown }[]) : [data as { key?: unknown }]).flatMap((item, index) => {
      const start = isList ? [index] : [];
      const label = typeof item?.key === "string" ? ` (${item.key})` : "";
      const parsed = schema.safeParse(item, {
        error: (issue) => (issue.input === undefined ? "It is missing" : undefined),
      });
      for (const { path, message } of parsed.error?.issues ?? []) {
        this.problems.push(
          `${placeOf([...start, ...path])}${label}: ${path.length > 0 ? `${path.join(".")}: ` : ""}${message}`,
        );
      }
      return parsed.success ? [{ value: parsed.data, place: `${placeOf(start)}${label}` }] : [];
    });
  }
}
