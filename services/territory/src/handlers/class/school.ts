import type { ReadModel } from "@orrery/runtime";
import type { ClassworkTables } from "../../projections/classwork-tables.ts";
import type { Journeys } from "../journeys.ts";
import type { Library } from "../library.ts";
import type { Drafts } from "../studio/drafts.ts";
import type { Markbook } from "../studio/markbook.ts";
import type { Storage } from "../studio/storage.ts";
import { Classes } from "./classes.ts";
import { Gate } from "./gate.ts";
import { Goals } from "./goals.ts";
import { Places } from "./places.ts";

interface Studio {
  readonly library: Library;
  readonly journeys: Journeys;
  readonly drafts: Drafts;
  readonly storage: Storage;
  readonly classwork: ReadModel<ClassworkTables>;
  readonly markbook: Markbook;
}

/** What the handlers of classes share. */
export interface School extends Studio {
  readonly classes: Classes;
  readonly gate: Gate;
  readonly goals: Goals;
  readonly places: Places;
}

export function schoolOf(studio: Studio): School {
  const { library, journeys, drafts, classwork, markbook } = studio;
  const classes = new Classes(drafts.service);
  const places = new Places(classes, journeys, classwork);
  return { ...studio, classes, places, gate: new Gate(drafts.service), goals: new Goals(library, classwork, markbook) };
}
