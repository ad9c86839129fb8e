import type { Vignette } from "../drawing.ts";
import { MEETINGS } from "./meetings.ts";
import { STOPS } from "./stops.ts";
import { WONDERS } from "./wonders.ts";

/** By the icon that each stands in for. */
export const VIGNETTES: ReadonlyMap<string, Vignette> = new Map([STOPS, MEETINGS, WONDERS].flatMap(Object.entries));
