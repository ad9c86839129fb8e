import { isObject, type JsonObject, parseJson, UnusableFile } from "@orrery/files";
import type { Phrase } from "@orrery/rules";
import { nameFault, nameIn } from "./names.ts";
import { say } from "./outline-phrases.ts";
import { type Label, type Part, type Shapes, shapesOf } from "./shapes.ts";

const MAX_NESTING = 16;

function holdsPolygons(coordinates: unknown): boolean {
  return Array.isArray(coordinates) && Array.isArray(coordinates[0]?.[0]?.[0]);
}

/** Every single polygon, line and point, however it is wrapped. */
function partsOf(value: unknown, label: Label, depth: number): Part[] {
  if (depth > MAX_NESTING) throw new UnusableFile(say.tooDeep(MAX_NESTING));
  const each = (items: unknown[], noun: "feature" | "geometry"): Part[] =>
    items.flatMap((item, index) => {
      const place = say[noun](String(index + 1));
      const where = depth === 0 ? place : say.within(label.where, place);
      return partsOf(item, { ...label, where }, depth + 1);
    });
  if (Array.isArray(value)) return each(value, "feature");
  if (!isObject(value)) return [{ ...label, kind: "", coordinates: undefined }];
  if (Array.isArray(value.features)) return each(value.features, "feature");
  if (Array.isArray(value.geometries)) return each(value.geometries, "geometry");
  if ("geometry" in value) {
    const { radius } = isObject(value.properties) ? value.properties : { radius: undefined };
    const naming = { name: nameIn(value.properties), nameFault: nameFault(value.properties) };
    return partsOf(value.geometry, { ...label, ...naming, radius }, depth + 1);
  }
  if ("geojson" in value) return partsOf(value.geojson, { ...label, name: nameIn(value) }, depth + 1);
  const kind = typeof value.type === "string" ? value.type.toLowerCase() : "";
  const { coordinates } = value;
  const isMulti = kind.startsWith("multi") || (kind === "polygon" && holdsPolygons(coordinates));
  if (!isMulti || !Array.isArray(coordinates)) return [{ ...label, kind, coordinates }];
  return coordinates.map((part, index) => {
    return {
      ...label,
      where: say.within(label.where, say.part(String(index + 1))),
      kind: kind.replace("multi", ""),
      coordinates: part,
    };
  });
}

/** The parts of one feature, which is at `where` in its file. */
export function partsOfFeature(feature: unknown, where: Phrase): Part[] {
  return partsOf(feature, { where, name: undefined }, 1);
}

function checkFormat(json: JsonObject): void {
  if (json.type === "Topology") throw new UnusableFile(say.otherJson("TopoJSON"));
  if ("spatialReference" in json) throw new UnusableFile(say.otherJson("Esri JSON"));
  if ("elements" in json) throw new UnusableFile(say.otherJson("Overpass JSON"));
  if ("results" in json) throw new UnusableFile(say.isQuiz);
}

export function readGeoJson(text: string): Shapes {
  const json = parseJson(text, "GeoJSON");
  const top = isObject(json) ? json : {};
  checkFormat(top);
  const crs = isObject(top.crs) ? nameIn(top.crs.properties) : undefined;
  const parts = partsOf(json, { where: say.outline, name: undefined }, 0);
  const name = nameIn(top) ?? nameIn(top.properties);
  return shapesOf({ name, parts, crs, skipped: [], notes: [], isOuting: false });
}
