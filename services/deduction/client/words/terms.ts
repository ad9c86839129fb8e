import { Motion, type Step, StepKind } from "@orrery/protocol/deduction/v1/play";
import { District } from "@orrery/protocol/deduction/v1/table";
import { defineMessages } from "#kit";
import { byName } from "../enums.ts";
import { isNight } from "../steps.ts";

const t = defineMessages({
  en: {
    night: (day: number) => `Night ${day}`,
    day: (day: number) => `Day ${day}`,
    pseudo: (pseudo: string) => `“${pseudo}”`,
    plea: "The plea",
    steps: {
      NIGHT_ACTIONS: "Dead of night",
      NIGHT_REACTIONS: "Before dawn",
      ELECTION: "Election",
      ELECTION_ROUND_2: "Election, round 2",
      LYNCH: "Lynch",
      LYNCH_ROUND_2: "Lynch, round 2",
      TWILIGHT: "Twilight",
    },
    districts: { HOTELDEVILLE: "Town Hall", AUBERGE: "Inn", EGLISE: "Church", MARCHE: "Market", MOULIN: "Mill" },
    motions: {
      AJOURNEMENT: "Adjournment",
      QUORUM: "Quorum",
      DISCIPLINE: "Discipline",
      URGENCE: "Urgency",
      DEFENSE: "Defence",
    },
    effects: {
      AJOURNEMENT: "two lynches",
      QUORUM: "no lynch unless 85% vote",
      DISCIPLINE: "not voting is a ballot against yourself",
      URGENCE: "one short round, most ballots wins",
      DEFENSE: "always a plea and a second round",
    },
  },
  fr: {
    night: (day) => `Nuit ${day}`,
    day: (day) => `Jour ${day}`,
    pseudo: (pseudo) => `« ${pseudo} »`,
    plea: "Plaidoirie",
    steps: {
      NIGHT_ACTIONS: "Nuit noire",
      NIGHT_REACTIONS: "Avant l’aube",
      ELECTION: "Élection",
      ELECTION_ROUND_2: "Élection, 2e tour",
      LYNCH: "Lynchage",
      LYNCH_ROUND_2: "Lynchage, 2e tour",
      TWILIGHT: "Crépuscule",
    },
    districts: {
      HOTELDEVILLE: "Hôtel de ville",
      AUBERGE: "Auberge",
      EGLISE: "Église",
      MARCHE: "Marché",
      MOULIN: "Moulin",
    },
    motions: {
      AJOURNEMENT: "Ajournement",
      QUORUM: "Quorum",
      DISCIPLINE: "Discipline",
      URGENCE: "Urgence",
      DEFENSE: "Défense",
    },
    effects: {
      AJOURNEMENT: "deux lynchages",
      QUORUM: "pas de lynchage sans 85 % de votants",
      DISCIPLINE: "s’abstenir vaut une voix contre soi",
      URGENCE: "un seul tour, court, à la majorité simple",
      DEFENSE: "toujours une plaidoirie et un second tour",
    },
  },
});

export const pseudoName = (pseudo: string): string => t.pseudo(pseudo);
export const districtName = (district: District): string => byName(District, t.districts, district) ?? "";
export const stepKindName = (kind: StepKind): string => byName(StepKind, t.steps, kind) ?? "";
export const stepName = ({ kind, plea }: Step): string => (plea ? t.plea : stepKindName(kind));
export const periodName = (kind: StepKind, day: number): string => (isNight(kind) ? t.night(day) : t.day(day));

export function motionText(motion: Motion): string {
  return `${byName(Motion, t.motions, motion)} (${byName(Motion, t.effects, motion)})`;
}
