import { checkSize, type GivenFile, quoted, type Skipped, UnusableFile } from "@orrery/files";
import { childrenOf, childText, readXml, type XmlElement, Zip } from "@orrery/files/xml";
import type { Phrase } from "@orrery/rules";
import { kml } from "@tmcw/togeojson";
import { partsOfFeature } from "../geojson.ts";
import { nameIn } from "../names.ts";
import { say as ofOutline } from "../outline-phrases.ts";
import type { Contents } from "../shapes.ts";
import { DECIMAL, elementsIn, placeOf } from "./elements.ts";
import { say } from "./phrases.ts";

const MAX_KML_FILES = 20;
/** What Google's programs call a map that nobody has named, or the file that it was saved to. */
const NO_NAME =
  /^(untitled( map| project| layer)?|(carte|projet|calque) sans titre|my places|mes lieux préférés|.*\.km[lz])$/i;

/** Some programs add a measure after the altitude. Without any decimal point, its commas are decimal ones. */
function isTuple(text: string): boolean {
  const numbers = text.split(",");
  return (
    numbers.length >= 2 &&
    (numbers.length <= 3 || (numbers.length === 4 && text.includes("."))) &&
    numbers.every((number) => DECIMAL.test(number))
  );
}

/** Takes out the spaces that Google Earth allows around commas, and gives the first tuple that is still no position. */
function tidyCoordinates(placemark: XmlElement): string | undefined {
  for (const list of elementsIn(placemark, "coordinates")) {
    const text = (list.textContent ?? "").replace(/\s+/g, " ").replace(/ ?, ?/g, ",").trim();
    const stray = text.split(" ").find((tuple) => tuple !== "" && !isTuple(tuple));
    if (stray) return stray;
    list.textContent = text;
  }
  return undefined;
}

/** `isBundled` tells a link to another part of the same archive, which is read anyway. */
function contentsOf(file: GivenFile, isBundled: (href: string) => boolean, at: (where: Phrase) => Phrase): Contents {
  const document = readXml(file, ofOutline.advice);
  const root = document.documentElement as XmlElement;
  const top = root.localName === "kml" ? childrenOf(root).find((child) => childText(child, "name")) : root;
  const name = nameIn({ name: childText(top, "name") });
  const placemarks = elementsIn(document, "Placemark");
  const strays = placemarks.map(tidyCoordinates);
  const contents: Contents = {
    name: NO_NAME.test(name ?? "") ? undefined : name,
    parts: [],
    skipped: [],
    notes: [],
    isOuting: true,
  };
  const skip = (element: XmlElement, why: Phrase): number =>
    contents.skipped.push({ where: at(placeOf(element)), why });
  // The converter gives one feature for each placemark, in order, before any other.
  const { features } = kml(document);
  for (const [index, placemark] of placemarks.entries()) {
    const [feature, stray, where] = [features[index], strays[index], at(placeOf(placemark))];
    if (stray) skip(placemark, say.badCoordinates(quoted(stray)));
    else if (!feature?.geometry) skip(placemark, childText(placemark, "address") ? say.onlyAddress : say.noPosition);
    else {
      // Of a placemark's data, only a name means anything here.
      const properties = { ...feature.properties, radius: undefined };
      const isRing = childrenOf(placemark, "LinearRing").length > 0;
      const geometry = isRing ? { ...feature.geometry, type: "Polygon" } : feature.geometry;
      for (const part of partsOfFeature({ geometry, properties }, where)) contents.parts.push(part);
      if (childText(placemark, "description")) contents.notes.push({ where, why: say.description });
    }
  }
  for (const overlay of elementsIn(document, "GroundOverlay")) skip(overlay, say.overlay);
  for (const link of elementsIn(document, "NetworkLink")) {
    if (!isBundled(childText(link, "Link", "href") || childText(link, "Url", "href"))) skip(link, say.link);
  }
  return contents;
}

function unlessOnlyLinks(contents: Contents): Contents {
  const isLink = ({ why }: Skipped): boolean => why === say.link;
  if (contents.parts.length === 0 && contents.skipped.some(isLink)) throw new UnusableFile(say.onlyLink);
  return contents;
}

export function readKml(file: GivenFile): Contents {
  return unlessOnlyLinks(
    contentsOf(
      file,
      () => false,
      (where) => where,
    ),
  );
}

/** Every KML file in the archive. Its icons and photographs stay packed. */
export function readKmz({ name, bytes }: GivenFile): Contents {
  checkSize(bytes);
  const [damaged, tooLarge] = [() => new UnusableFile(say.damagedKmz), () => new UnusableFile(say.largeKmz)];
  const zip = new Zip(bytes, { damaged, tooLarge });
  const paths = zip.paths
    .filter((path) => path.endsWith(".kml") && !path.startsWith("__macosx/"))
    .sort((one, other) => Number(other === "doc.kml") - Number(one === "doc.kml"));
  if (paths.length === 0) throw damaged();
  if (paths.length > MAX_KML_FILES) throw tooLarge();
  const isBundled = (href: string): boolean => paths.includes(href.toLowerCase().replace(/^\.\//, ""));
  const each = paths.map((path) =>
    contentsOf({ name, bytes: zip.unpack(path) ?? new Uint8Array() }, isBundled, (where) =>
      paths.length > 1 ? say.inFile(quoted(path), where) : where,
    ),
  );
  return unlessOnlyLinks({
    name: each[0]?.name,
    parts: each.flatMap(({ parts }) => parts),
    skipped: each.flatMap(({ skipped }) => skipped),
    notes: each.flatMap(({ notes }) => notes),
    isOuting: true,
  });
}
