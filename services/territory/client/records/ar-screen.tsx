import type { JSX } from "preact";
import { cameFrom, language } from "#kit";
import { ArStudio } from "../ar-studio/ar-studio.tsx";
import { ARTIFACT_IDS } from "../art/emblems.tsx";
import { records } from "./records.ts";

/** The studio, with the artifacts that the player has assembled in any world. */
export default function ArScreen(): JSX.Element {
  const inventory = records.useQuery("getInventory", { language: language.value }, { keep: true });
  const artifacts = (inventory.value?.artifacts ?? []).map((artifact) => ARTIFACT_IDS[artifact]);
  return <ArStudio key={artifacts.join()} artifacts={artifacts} back={cameFrom() ?? "/territory"} />;
}
