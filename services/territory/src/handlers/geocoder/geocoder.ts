import { setTimeout as sleep } from "node:timers/promises";
import { oneLine } from "@orrery/files";
import { readSettings } from "@orrery/process";
import type { GeocoderServiceDefinition, Town } from "@orrery/protocol/territory/v1/geocoder";
import { textProblem } from "@orrery/rules";
import { type Handlers, RefusalError } from "@orrery/runtime";
import { z } from "zod";
import type { Drafts } from "../studio/drafts.ts";
import { askNominatim, TIMEOUT_MS, TurnedAway } from "./nominatim.ts";
import { Searches } from "./searches.ts";

/** Helm reads a bare `off` as false. */
const OFF = /^(off|false)$/;
const MAX_NAME_CHARACTERS = 200;
/** Nominatim's usage policy allows an installation one request a second. */
const PAUSE_MS = 1000;
const PAUSE_AFTER_REFUSAL_MS = 60_000;
const LONGEST_TURN_MS = 2 * TIMEOUT_MS;
const LOOK_AGAIN_MS = 250;
const MAX_LOOKS = 20;

const webAddress = z.url({ protocol: /^https?$/, error: "must be a web address" });

export function geocoderHandlers(drafts: Drafts, publicUrl: string): Handlers<typeof GeocoderServiceDefinition> {
  const settings = readSettings({
    ORRERY_GEOCODER_URL: z
      .string()
      .refine(
        (url) => OFF.test(url) || webAddress.safeParse(url).success,
        "must be off, or like https://geocoder.example/search",
      )
      .default("https://nominatim.openstreetmap.org/search"),
    ORRERY_GEOCODER_CREDIT: z.string().default("© OpenStreetMap contributors"),
    ORRERY_GEOCODER_CREDIT_URL: webAddress.default("https://www.openstreetmap.org/copyright"),
  });
  const { ORRERY_GEOCODER_URL: url, ORRERY_GEOCODER_CREDIT: credit, ORRERY_GEOCODER_CREDIT_URL: creditUrl } = settings;
  const { service } = drafts;
  const searches = new Searches(service.db);
  const installation = publicUrl ? new URL(publicUrl).origin : service.keyedHash("geocoder", "").toString("hex", 0, 6);
  const userAgent = `Orrery (self-hosted game platform; ${installation})`;

  async function ask(key: string, name: string, language: string): Promise<Town[]> {
    // The turn before may have asked the same.
    const answer =
      (await searches.known(key)) ??
      (await askNominatim(url, userAgent, name, language).catch((error: Error) => error));
    if (!(answer instanceof Error)) await searches.keep(key, answer);
    await searches.endTurn(answer instanceof TurnedAway ? PAUSE_AFTER_REFUSAL_MS : PAUSE_MS);
    if (!(answer instanceof Error)) return answer;
    // The address may hold a key, and the answer what was typed.
    service.log.warn(
      { reason: answer instanceof SyntaxError ? answer.name : answer.message.slice(0, 200) },
      "the geocoder failed",
    );
    throw new RefusalError("geocoder_failed", "The search for places did not answer. Try again later.");
  }

  return {
    getGeocoder: async () => ({ host: OFF.test(url) ? "" : new URL(url).hostname, credit, creditUrl }),

    async findTowns(request, call) {
      await drafts.read(request.worldId, call);
      if (OFF.test(url)) throw new RefusalError("geocoder_off", "The operator has turned the search for places off.");
      const name = oneLine(request.name);
      const problem = textProblem(name, MAX_NAME_CHARACTERS);
      if (problem) throw new RefusalError("invalid_name", `The name ${problem}.`);
      const language = request.language.startsWith("fr") ? "fr" : "en";
      const key = service.keyedHash("geocoder", `${url} ${language} ${name.toLowerCase()}`).toString("hex");
      for (let looks = 0; looks < MAX_LOOKS; looks++) {
        const known = await searches.known(key);
        if (known) return { towns: known };
        if (await searches.takeTurn(LONGEST_TURN_MS)) return { towns: await ask(key, name, language) };
        await sleep(LOOK_AGAIN_MS);
      }
      throw new RefusalError("geocoder_busy", "The search for places is busy. Try again in a minute.");
    },
  };
}
