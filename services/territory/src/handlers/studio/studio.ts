import { MAX_FILE_BYTES } from "@orrery/files";
import { AtlasServiceDefinition } from "@orrery/protocol/territory/v1/atlas";
import { GeocoderServiceDefinition } from "@orrery/protocol/territory/v1/geocoder";
import { HuntFileServiceDefinition } from "@orrery/protocol/territory/v1/hunt_file";
import { PictureServiceDefinition } from "@orrery/protocol/territory/v1/picture_service";
import { StudioServiceDefinition } from "@orrery/protocol/territory/v1/studio";
import { Uploads } from "@orrery/runtime";
import type { Importer } from "../../importing/importer.ts";
import { classwork } from "../../projections/classwork.ts";
import { atlasHandlers } from "../atlas.ts";
import { huntHandlers } from "../class/hunts.ts";
import { schoolOf } from "../class/school.ts";
import { serveClasses } from "../class/serve.ts";
import { geocoderHandlers } from "../geocoder/geocoder.ts";
import { Imports } from "../imports.ts";
import type { Journeys } from "../journeys.ts";
import type { Library } from "../library.ts";
import { answerHandlers } from "./answers.ts";
import { Arranger } from "./arranger.ts";
import { Authorship } from "./authorship.ts";
import { Drafts } from "./drafts.ts";
import { fileHandlers } from "./files.ts";
import { Markbook } from "./markbook.ts";
import { pictureHandlers } from "./pictures.ts";
import { playerHandlers } from "./players.ts";
import { questionHandlers } from "./questions.ts";
import { releaseHandlers } from "./releases.ts";
import { Reviewer } from "./reviewer.ts";
import { StudioSettings } from "./settings.ts";
import { Storage } from "./storage.ts";
import type { StudioService } from "./tables.ts";
import { worldHandlers } from "./worlds.ts";

/** Also serves the command line, which edits the worlds that have no organiser. */
export function serveStudio(
  service: StudioService,
  library: Library,
  journeys: Journeys,
  importer: Importer,
  builtInId: string,
): void {
  const settings = new StudioSettings();
  const storage = new Storage(service, settings.maxMegabytesEach);
  const drafts = new Drafts(service, storage);
  const uploads = new Uploads(service, MAX_FILE_BYTES);
  service.serve(PictureServiceDefinition, pictureHandlers(drafts, storage, importer, uploads));
  service.personalData.add("studio", new Authorship(service));
  const work = service.project(classwork(library, builtInId));
  const markbook = new Markbook(service.db, library, work);
  const reviewer = new Reviewer(work, markbook);
  const arranger = new Arranger(library, reviewer);
  const imports = new Imports({ library, importer, arranger, reviewer });
  const school = schoolOf({ library, journeys, drafts, storage, markbook, classwork: work });
  serveClasses(school);
  service.serve(HuntFileServiceDefinition, huntHandlers(school, { settings, importer, uploads }));
  service.serve(AtlasServiceDefinition, atlasHandlers(service.db, library, imports));
  service.serve(GeocoderServiceDefinition, geocoderHandlers(drafts, settings.publicUrl));
  service.serve(StudioServiceDefinition, {
    ...worldHandlers(drafts, settings),
    ...fileHandlers(drafts, library, storage, importer, uploads, settings),
    ...questionHandlers(drafts),
    ...releaseHandlers(drafts, library, storage, settings, arranger, reviewer),
    ...playerHandlers(school),
    ...answerHandlers(drafts, library, work, markbook),
  });
}
