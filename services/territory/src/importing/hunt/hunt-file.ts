import { type GivenFile, isObject, looksLikeJson, parseJson, textOf, UnusableFile } from "@orrery/files";
import { messageFromJson, messageToJson } from "@orrery/protocol/descriptors";
import type { Chart } from "@orrery/protocol/territory/v1/content";
import { HuntFile } from "@orrery/protocol/territory/v1/hunt_file";
import { huntProblem } from "./hunt-problem.ts";
import { ofHunt } from "./phrases.ts";

const FORMAT = "orrery-hunt";
/** Raise it whenever a message in the file gains a field, so that an earlier release refuses the file for its version. */
const VERSION = 1;
const MAX_FAULT_LENGTH = 200;

export type Hunt = Omit<HuntFile, "format" | "version">;

export function writeHuntFile(hunt: Hunt): Uint8Array {
  const file = HuntFile.fromPartial({ ...hunt, format: FORMAT, version: VERSION });
  return Buffer.from(JSON.stringify(messageToJson(HuntFile, file)));
}

function decoded(json: unknown): HuntFile {
  try {
    return messageFromJson(HuntFile, json);
  } catch (error) {
    const fault = (error as Error).message.replaceAll("orrery.territory.v1.", "").replace(/\p{Cc}/gu, "");
    throw new UnusableFile(ofHunt.malformed(fault.slice(0, MAX_FAULT_LENGTH).toWellFormed()));
  }
}

/** All of a hunt or, by throwing `UnusableFile`, none of it. Its pictures are still to be checked. */
export function readHuntFile(file: GivenFile): Hunt {
  const text = textOf(file, ofHunt.advice);
  const json = looksLikeJson(text) ? parseJson(text, "a hunt") : undefined;
  if (!isObject(json) || json.format !== FORMAT) throw new UnusableFile(ofHunt.notAHunt);
  const version = Number(json.version);
  if (!Number.isInteger(version) || version < 1) throw new UnusableFile(ofHunt.noVersion);
  if (version > VERSION) throw new UnusableFile(ofHunt.laterVersion(version, VERSION));
  const hunt = decoded(json);
  const problem = huntProblem(hunt);
  if (problem) throw new UnusableFile(problem);
  return hunt;
}

/** To cover again with larger or smaller cells. The file that a map came from is not exported: it may be somebody's walk. */
export function outlineFileOf({ outline, places }: Chart): Uint8Array | undefined {
  const feature = (type: string, coordinates: unknown, properties = {}): object => ({
    type: "Feature",
    properties,
    geometry: { type, coordinates },
  });
  const areas = outline.map(({ rings }) =>
    rings.map(({ lngLat }) => lngLat.flatMap((lng, at) => (at % 2 === 0 ? [[lng, lngLat[at + 1]]] : []))),
  );
  const points = places.map(({ name, lng, lat }) => feature("Point", [lng, lat], { name: name?.original }));
  const features = [feature("MultiPolygon", areas), ...points];
  return areas.length > 0 ? Buffer.from(JSON.stringify({ type: "FeatureCollection", features })) : undefined;
}
