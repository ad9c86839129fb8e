import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import { ChallengeKind } from "@orrery/protocol/territory/v1/play";

/** The three guardians, and the harbour master who shows players the way. */
export const CAST = ["captain", "queen", "sentinel", "gleaner"] as const;
export type Guardian = (typeof CAST)[number];

export const NAMES: Readonly<Record<Guardian, { en: string; fr: string }>> = {
  captain: { en: "Captain Marlin", fr: "Capitaine Marlin" },
  queen: { en: "Moth Queen", fr: "Reine des phalènes" },
  sentinel: { en: "Brass Sentinel", fr: "Sentinelle de laiton" },
  gleaner: { en: "Star Gleaner", fr: "Glaneur d’étoiles" },
};

export const KEEPERS: Readonly<Record<Artifact, Guardian>> = {
  [Artifact.UNSPECIFIED]: "captain",
  [Artifact.COMPASS]: "queen",
  [Artifact.EYE]: "sentinel",
  [Artifact.CODEX]: "gleaner",
};

export const HOSTS: Readonly<Record<ChallengeKind, Guardian>> = {
  [ChallengeKind.UNSPECIFIED]: "captain",
  [ChallengeKind.QUIZ]: "captain",
  [ChallengeKind.SPIRIT_MAZE]: "queen",
  [ChallengeKind.SENTINEL_GAZE]: "sentinel",
  [ChallengeKind.COSMIC_COLLECTOR]: "gleaner",
};

/** A paragraph of a story that begins with a guardian's name and a colon is theirs to say. */
export function speechIn(paragraph: string): { who: Guardian; line: string } | undefined {
  const colon = paragraph.indexOf(":");
  const name = paragraph.slice(0, Math.max(0, colon)).trim();
  const who = CAST.find((each) => Object.values(NAMES[each]).includes(name));
  return who && { who, line: paragraph.slice(colon + 1).trim() };
}
