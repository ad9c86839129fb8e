import type { Text } from "@orrery/protocol/territory/v1/content";
import { StudioServiceDefinition } from "@orrery/protocol/territory/v1/studio";
import { connect, defineMessages } from "#kit";
import { explain } from "#kit/text/refusals.ts";

export const refusals = defineMessages({
  en: {
    world_not_found: "You have no such world. Only its organiser can open it here.",
    not_a_publisher: "On this server the operator chooses who may publish. Ask them.",
    storage_full:
      "You have used all your storage on this server. Remove a world or some questions, or ask its operator.",
    too_many_worlds: "You have as many worlds as this server allows. Remove one first.",
    no_outline: "Upload or draw the area first.",
    no_questions: "Add at least one question first.",
    question_not_found: "This question has been removed.",
    question_repeated: "This world already has that question, with the same answers.",
    too_many_questions: "A world holds at most 10,000 questions.",
    resolution_differs: "A published world keeps the size of its cells, so that nobody loses progress.",
    upload_not_found: "The file did not arrive whole. Send it again.",
    too_large: "That is too large. A file may weigh 32 MB.",
  },
  fr: {
    world_not_found: "Vous n’avez pas ce monde. Seule la personne qui l’organise peut l’ouvrir ici.",
    not_a_publisher: "Sur ce serveur, l’administration choisit qui peut publier. Adressez-vous à elle.",
    storage_full:
      "Votre espace sur ce serveur est plein. Supprimez un monde ou des questions, ou contactez son opérateur.",
    too_many_worlds: "Vous avez autant de mondes que ce serveur le permet. Supprimez-en un d’abord.",
    no_outline: "Importez ou tracez d’abord la zone.",
    no_questions: "Ajoutez d’abord au moins une question.",
    question_not_found: "Cette question a été supprimée.",
    question_repeated: "Ce monde a déjà cette question, avec les mêmes réponses.",
    too_many_questions: "Un monde contient au plus 10 000 questions.",
    resolution_differs: "Un monde publié garde la taille de ses cases, pour que personne ne perde sa progression.",
    upload_not_found: "Le fichier n’est pas arrivé en entier. Renvoyez-le.",
    too_large: "C’est trop volumineux. Un fichier peut peser 32 Mo.",
  },
});

export const studio = connect(StudioServiceDefinition, refusals);
export const inWords = (error: unknown): string => explain(error, refusals);

/** The server's, so that a box stops where a refusal would begin. */
export const LIMITS = { name: 80, description: 500, story: 2000 };

export const wordsOf = (text: Text | undefined): string => text?.original ?? "";

/** Undefined for a box that was left blank. */
export function textOf(typed: string): Text | undefined {
  const original = typed.trim();
  return original ? { original, translations: {} } : undefined;
}
