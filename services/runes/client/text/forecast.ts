import { defineMessages } from "#kit";

export const t = defineMessages({
  en: {
    ifUndisturbed: "If no rival interferes:",
    likely: "Likely:",
    ifConfirmed: "If you confirm this:",
    sealedStands: "Your earlier choice still stands",
    thisTurn: "This turn:",
    unknown: "Something unknown fires this turn. It may be unsafe.",
    frozen: "Time stands still, so nothing fires.",
    pushed: "pushed",
    slammed: "slammed",
    poison: "Poison",
    range: (least: string, most: string) => `${least} to ${most}`,
    reach: (cells: number): string => (cells > 1 ? `on ${cells} cells.` : "on its cell."),
  },
  fr: {
    ifUndisturbed: "Si nul n’intervient :",
    likely: "Probable :",
    ifConfirmed: "Si vous validez ceci :",
    sealedStands: "Votre choix précédent tient toujours",
    thisTurn: "Ce tour-ci :",
    unknown: "Quelque chose d’inconnu frappe ce tour-ci. Danger possible.",
    frozen: "Le temps s’arrête : rien ne frappe.",
    pushed: "poussée",
    slammed: "choc",
    poison: "Poison",
    range: (least, most) => `${least} à ${most}`,
    reach: (cells) => (cells > 1 ? `sur ${cells} cases.` : "sur sa case."),
  },
});
