import { parse } from "node:path";
import { type GivenFile, isKmz, oneLine, textOf } from "@orrery/files";
import { xmlRootOf } from "@orrery/files/xml";
import { readGeoJson } from "./geojson.ts";
import { readGpx } from "./maps/gpx.ts";
import { readKml, readKmz } from "./maps/kml.ts";
import { say } from "./outline-phrases.ts";
import { type Shapes, shapesOf } from "./shapes.ts";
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

/** Some programs leave out KML's outermost element. */
const KML_ROOTS = ["kml", "document", "folder", "placemark"];

function shapesIn(file: GivenFile): Shapes {
  if (isKmz(file.bytes)) return shapesOf(readKmz(file));
  const root = xmlRootOf(file) ?? "";
  if (root === "gpx") return shapesOf(readGpx(file));
  return KML_ROOTS.includes(root) ? shapesOf(readKml(file)) : readGeoJson(textOf(file, say.advice));
}

export function readShapes(file: GivenFile): Shapes & { readonly name: string } {
  const shapes = shapesIn(file);
  return { ...shapes, name: shapes.name ?? nameFromFile(file.name) };
}

/** Without a resolution, it picks one that is playable. */
export function readOutlineFile(file: GivenFile, resolution?: number): ImportedOutline {
  const shapes = readShapes(file);
  return { name: shapes.name, ...survey(shapes, resolution) };
}
