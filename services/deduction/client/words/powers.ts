import { type Action, Motion, Power } from "@orrery/protocol/deduction/v1/play";
import { Camp, District } from "@orrery/protocol/deduction/v1/table";
import { defineMessages, formatList } from "#kit";
import { byName } from "../enums.ts";
import type { Cast } from "../match/village.ts";
import { englishPowers, type PowerTable } from "./powers-en.ts";
import { frenchPowers } from "./powers-fr.ts";
import { campName } from "./roles.ts";
import { districtName, motionText, pseudoName } from "./terms.ts";

const t = defineMessages<{
  powers: PowerTable;
  lynch(number: number): string;
}>({
  en: {
    lynch: (number) => `Lynch no. ${number}`,
    powers: englishPowers,
  },
  fr: {
    lynch: (number) => `Lynchage n° ${number}`,
    powers: frenchPowers,
  },
});

export function powerWords(power: Power): { name: string; help: string; questions: string[] } {
  const [name, help, ...questions] = byName(Power, t.powers, power) ?? ["", ""];
  return { name, help, questions };
}

export const lynchName = (number: number): string => t.lynch(number);

/** As in "Probe two souls → Ada and Ben". */
export function actionText({ power, targets, district, pseudo, camp, motion, lynch }: Action, cast: Cast): string {
  const details = [
    formatList(targets.map(cast.name)),
    district !== District.UNSPECIFIED && districtName(district),
    pseudo && pseudoName(pseudo),
    camp !== Camp.UNSPECIFIED && campName(camp),
    motion !== Motion.UNSPECIFIED && motionText(motion),
    lynch > 0 && lynchName(lynch),
  ];
  return [powerWords(power).name, details.filter(Boolean).join(", ")].filter(Boolean).join(" → ");
}
