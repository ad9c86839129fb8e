import { publicUrlSetting, readSettings, wholeNumberSetting } from "@orrery/process";
import { Role } from "@orrery/protocol/platform/v1/options";
import { type Call, RefusalError } from "@orrery/runtime";
import { z } from "zod";

type Asker = Pick<Call, "hasRole">;

/** What the operator has decided about organisers. */
export class StudioSettings {
  readonly publicUrl: string;
  readonly maxWorldsEach: number;
  readonly maxMegabytesEach: number;
  readonly #isOpenToAll: boolean;

  constructor() {
    const settings = readSettings({
      ORRERY_PUBLISHING: z.enum(["anyone", "publishers"], "must be anyone or publishers").default("anyone"),
      ORRERY_WORLDS_PER_ORGANISER: wholeNumberSetting(1, 1000).default(50),
      ORRERY_PUBLIC_URL: publicUrlSetting.optional(),
      ORRERY_MEGABYTES_PER_ORGANISER: wholeNumberSetting(1, 1_000_000).default(512),
    });
    this.publicUrl = settings.ORRERY_PUBLIC_URL ?? "";
    this.maxWorldsEach = settings.ORRERY_WORLDS_PER_ORGANISER;
    this.maxMegabytesEach = settings.ORRERY_MEGABYTES_PER_ORGANISER;
    this.#isOpenToAll = settings.ORRERY_PUBLISHING === "anyone";
  }

  mayPublish(call: Asker): boolean {
    return this.#isOpenToAll || call.hasRole(Role.PUBLISHER);
  }

  checkPublisher(call: Asker): void {
    if (this.mayPublish(call)) return;
    throw new RefusalError("not_a_publisher", "On this server the operator chooses who may publish. Ask them.");
  }
}
