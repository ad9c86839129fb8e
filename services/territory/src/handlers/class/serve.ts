import { ClassServiceDefinition } from "@orrery/protocol/territory/v1/class";
import { PupilServiceDefinition } from "@orrery/protocol/territory/v1/pupil";
import { HOUR_MS } from "../../rules/layout.ts";
import { acceptHandler } from "./accepting.ts";
import { pupilHandlers } from "./joining.ts";
import { forgetExpired } from "./pins.ts";
import { pupilWorkHandlers } from "./pupils.ts";
import type { School } from "./school.ts";
import { teachingHandlers } from "./teaching.ts";

export function serveClasses(school: School): void {
  const { service } = school.drafts;
  service.serve(PupilServiceDefinition, pupilHandlers(school));
  service.serve(ClassServiceDefinition, {
    ...teachingHandlers(school),
    ...pupilWorkHandlers(school),
    acceptAnswer: acceptHandler(school),
  });
  service.every(HOUR_MS, "Forgetting old PINs", () => forgetExpired(service.db));
}
