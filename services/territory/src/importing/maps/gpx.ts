import { type GivenFile, quoted, type Skipped } from "@orrery/files";
import { childrenOf, childText, readXml, type XmlElement } from "@orrery/files/xml";
import { gpx } from "@tmcw/togeojson";
import { partsOfFeature } from "../geojson.ts";
import { nameIn } from "../names.ts";
import { say as ofOutline } from "../outline-phrases.ts";
import type { Contents, Part } from "../shapes.ts";
import { DECIMAL, elementsIn, placeOf } from "./elements.ts";
import { say } from "./phrases.ts";

/** Planners number each bend of a route. */
const NUMBERED = /^(rpt|rtept|rp|wpt?|pt|via|point|position)?[\s_#-]*\d+$/i;

const degreesOf = (point: XmlElement): string[] => ["lon", "lat"].map((axis) => point.getAttribute(axis)?.trim() ?? "");

/** Takes out the points that have no position, and tells of each. */
function removeStrays(root: XmlElement): Skipped[] {
  const points = ["wpt", "rtept", "trkpt"].flatMap((kind) => elementsIn(root, kind));
  const strays = points.filter((point) => !degreesOf(point).every((degrees) => DECIMAL.test(degrees)));
  return strays.map((point) => {
    const why = say.badCoordinates(quoted(degreesOf(point).join(" ")));
    for (const axis of ["lon", "lat"]) point.removeAttribute(axis);
    return { where: placeOf(point), why };
  });
}

/** The waypoints, and the points of a route that somebody has named. The converter drops those. */
function waypointsIn(root: XmlElement): XmlElement[] {
  const isNamed = (point: XmlElement): boolean => !NUMBERED.test(childText(point, "name") || "0");
  const points = [...elementsIn(root, "wpt"), ...elementsIn(root, "rtept").filter(isNamed)];
  const keyOf = (point: XmlElement): string => `${childText(point, "name")} ${degreesOf(point).map(Number)}`;
  const distinct = [...Map.groupBy(points, keyOf).values()].map(([first]) => first as XmlElement);
  return distinct.filter((point) => point.hasAttribute("lat"));
}

export function readGpx(file: GivenFile): Contents {
  const document = readXml(file, ofOutline.advice);
  const root = document.documentElement as XmlElement;
  const name = nameIn({ name: childText(root, "metadata", "name") || childText(root, "name") });
  const contents: Contents = { name, parts: [], skipped: removeStrays(root), notes: [], isOuting: true };
  const linesOf = (element: XmlElement): Part[] => {
    // One at a time, since the converter says nothing of a line that it drops.
    const alone = document.implementation.createDocument(null, "");
    alone.appendChild(element);
    const [feature] = gpx(alone).features;
    if (!feature) contents.skipped.push({ where: placeOf(element), why: say.shortTrack });
    return feature ? partsOfFeature(feature, placeOf(element)) : [];
  };
  const waypoints = waypointsIn(root);
  const [tracks, routes] = [childrenOf(root, "trk").flatMap(linesOf), childrenOf(root, "rte").flatMap(linesOf)];
  // Planners save one walk as both, and a route's straight legs would cut the track's corners.
  if (tracks.length > 0) for (const { where } of routes) contents.notes.push({ where, why: say.routeBesideTrack });
  const points = waypoints.flatMap((point) => {
    const where = placeOf(point);
    if (childText(point, "desc")) contents.notes.push({ where, why: say.description });
    const geometry = { type: "Point", coordinates: degreesOf(point).map(Number) };
    return partsOfFeature({ geometry, properties: { name: childText(point, "name") } }, where);
  });
  return { ...contents, parts: [...(tracks.length > 0 ? tracks : routes), ...points] };
}
