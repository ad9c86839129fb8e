import { Visibility } from "@orrery/protocol/territory/v1/studio";
import { defineMessages, plural } from "#kit";

export const t = defineMessages({
  en: {
    studio: "Your hunts",
    pitch: "Turn your town and your questions into a hunt",
    how: ["Draw or upload the area", "Add your questions", "Share the link or its QR code"],
    needsAccount: "First save your account, so that only you can edit your worlds and see their players.",
    notPublisher: (username: string) =>
      `On this server the operator chooses who may publish. Ask them, and give your username: ${username}.`,
    name: "Name of your new world",
    example: "Secrets of our town",
    create: "Create",
    size: (cells: number, questions: number) => `${plural(cells, "cell")} · ${plural(questions, "question")}`,
    changes: "Unpublished changes",
    steps: "Steps",
    saving: "Saving…",
    saved: "Saved",
    notSaved: "Not saved",
    discard: "Discard what is not saved",
    full: (limit: number) => `This box is full: it takes ${plural(limit, "character")}.`,
    preview: "Preview",
    publish: "Publish",
    publishChanges: "Publish changes",
    nextStep: (step: string) => `Next: ${step}`,
    needs: { area: "This step needs the area.", questions: "The hunt needs at least one question." },
  },
  fr: {
    studio: "Vos chasses",
    pitch: "Faites de votre ville et de vos questions une chasse",
    how: ["Tracez ou importez la zone", "Ajoutez vos questions", "Partagez le lien ou son code QR"],
    needsAccount:
      "Enregistrez d’abord votre compte : personne d’autre ne pourra modifier vos mondes ni voir leurs joueurs.",
    notPublisher: (username) =>
      `Sur ce serveur, l’administration choisit qui peut publier. Demandez-le-lui, en donnant votre identifiant : ${username}.`,
    name: "Nom de votre nouveau monde",
    example: "Secrets de notre ville",
    create: "Créer",
    size: (cells, questions) => `${plural(cells, "case")} · ${plural(questions, "question")}`,
    changes: "Modifications non publiées",
    steps: "Étapes",
    saving: "Envoi…",
    saved: "Enregistré",
    notSaved: "Non enregistré",
    discard: "Abandonner ce qui n’est pas enregistré",
    full: (limit) => `Ce champ est plein : il accepte ${plural(limit, "caractère")}.`,
    preview: "Essayer",
    publish: "Publier",
    publishChanges: "Mettre à jour",
    nextStep: (step) => `Suite : ${step}`,
    needs: { area: "Cette étape a besoin de la zone.", questions: "Il faut au moins une question." },
  },
});

export const stepNames = defineMessages({
  en: {
    area: "Area",
    questions: "Questions",
    cells: "Cells",
    story: "Story",
    treasures: "Treasures",
    rules: "Rules",
    share: "Share",
    players: "Players",
  },
  fr: {
    area: "Zone",
    questions: "Questions",
    cells: "Cases",
    story: "Récit",
    treasures: "Trésors",
    rules: "Règles",
    share: "Partage",
    players: "Joueurs",
  },
});

export const visibilityNames = defineMessages<Record<Visibility, string>>({
  en: {
    [Visibility.UNSPECIFIED]: "Draft",
    [Visibility.UNLISTED]: "By link",
    [Visibility.LISTED]: "Listed",
    [Visibility.CLOSED]: "Closed",
  },
  fr: {
    [Visibility.UNSPECIFIED]: "Brouillon",
    [Visibility.UNLISTED]: "Par lien",
    [Visibility.LISTED]: "Public",
    [Visibility.CLOSED]: "Fermé",
  },
});

/** By the code of a draft's problem. */
export const problems = defineMessages({
  en: {
    artifacts: "A treasure site is on the start, or on another site. Move it under Treasures.",
    check_ins: "The code of the cell marked “!” is too like another’s. Give it a new one under Cells.",
    chapter_unreachable:
      "A chapter can never open: it waits for more cells than players can complete before it. Lower its number under Story.",
    cells_unreachable:
      "Players could never reach the cells marked “!” on the map. Remove a lock, or move a treasure site.",
  },
  fr: {
    artifacts: "Un site de trésor est sur le départ ou sur un autre site. Déplacez-le à l’étape Trésors.",
    check_ins: "Le code de la case marquée « ! » ressemble trop à un autre. Changez-le à l’étape Cases.",
    chapter_unreachable:
      "Un chapitre ne peut pas s’ouvrir : il attend plus de cases qu’on ne peut en réussir avant lui. Baissez son nombre à l’étape Récit.",
    cells_unreachable:
      "Les cases marquées « ! » sur la carte seraient inaccessibles. Retirez un verrou ou déplacez un site de trésor.",
  },
});
