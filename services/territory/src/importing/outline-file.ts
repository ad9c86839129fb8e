import { parse } from "node:path";
import { type GivenFile, oneLine, textOf } from "@orrery/files";
import { readGeoJson, type Shapes } from "./geojson.ts";
import { say } from "./outline-phrases.ts";
import { type Survey, survey } from "./survey.ts";

export interface ImportedOutline extends Survey {
  /** What the file calls the place, or else the file's own name. It may be blank or too long for a world. */
  readonly name: string;
}

function nameFromFile(file: string): string {
  const stem = parse(file).name.replace(/\.geo$/i, "");
  const words = oneLine(stem.replaceAll("_", " "));
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function readShapes(file: GivenFile): Shapes & { readonly name: string } {
  const shapes = readGeoJson(textOf(file, say.advice));
  return { ...shapes, name: shapes.name ?? nameFromFile(file.name) };
}

/** Without a resolution, it picks one that is playable. */
export function readOutlineFile(file: GivenFile, resolution?: number): ImportedOutline {
  const shapes = readShapes(file);
  return { name: shapes.name, ...survey(shapes, resolution) };
}
