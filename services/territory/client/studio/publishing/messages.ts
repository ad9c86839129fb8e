import { type Effect, EffectKind } from "@orrery/protocol/territory/v1/effects";
import { defineMessages, plural } from "#kit";
import { artifactWords } from "../../names.ts";

export const t = defineMessages({
  en: {
    title: "What this changes",
    kept: "Everyone keeps their points, coins and finds, and an attempt under way ends as it began.",
    published: "Published. Players have it now.",
    publishedClosed: "Published, but the world is closed. Players get it once you open it, under Share.",
    completedBy: (players: number) => `${plural(players, "player has", "players have")} won points there, which stay.`,
    heldBy: (players: number) => `On its trail: ${plural(players, "player")}, whose fragments still count.`,
    lostBy: (players: number) =>
      `${plural(players, "player")} with fragments of it cannot assemble it while it is gone.`,
  },
  fr: {
    title: "Ce qui va changer",
    kept: "Chacun garde ses points, ses pièces et ses trouvailles, et une tentative en cours finit comme elle a commencé.",
    published: "C’est publié. Les joueurs y ont accès.",
    publishedClosed:
      "C’est publié, mais le monde est fermé. Les joueurs y auront accès à sa réouverture, à l’étape Partage.",
    completedBy: (players) => `${plural(players, "joueur y a", "joueurs y ont")} gagné des points, qui restent acquis.`,
    heldBy: (players) => `Sur sa piste : ${plural(players, "joueur")}, dont les fragments comptent toujours.`,
    lostBy: (players) =>
      `Impossible de l’assembler en son absence, pour ${plural(players, "joueur qui en a", "joueurs qui en ont")} des fragments.`,
  },
});

const relic = ({ artifact }: Effect): string => artifactWords[artifact].name;

export const effectWords = defineMessages<Record<EffectKind, (effect: Effect) => string>>({
  en: {
    [EffectKind.UNSPECIFIED]: () => "Another change",
    [EffectKind.CELLS_ADDED]: ({ count }) => plural(count, "new cell"),
    [EffectKind.CELLS_CUT]: ({ count }) => plural(count, "cell leaves the map", "cells leave the map"),
    [EffectKind.START_MOVED]: () => "The start moves",
    [EffectKind.CHALLENGES_CHANGED]: ({ count }) => `Another challenge on ${plural(count, "cell")}`,
    [EffectKind.QUIZZES_CHANGED]: ({ count }) => `Other questions on ${plural(count, "cell")}`,
    [EffectKind.LOCKS_CHANGED]: ({ count }) => `Another lock or chapter on ${plural(count, "cell")}`,
    [EffectKind.TREASURE_ADDED]: (effect) => `${relic(effect)}: a new treasure`,
    [EffectKind.TREASURE_REMOVED]: (effect) => `${relic(effect)} leaves the hunt`,
    [EffectKind.FRAGMENTS_MOVED]: (effect) =>
      `${relic(effect)}: ${plural(effect.count, "fragment moves", "fragments move")}`,
    [EffectKind.SITE_MOVED]: (effect) => `${relic(effect)}: its site moves`,
    [EffectKind.QUESTIONS_ADDED]: ({ count }) => plural(count, "new question"),
    [EffectKind.QUESTIONS_CORRECTED]: ({ count }) => `${plural(count, "question")} corrected`,
    [EffectKind.QUESTIONS_REMOVED]: ({ count }) => `${plural(count, "question")} removed`,
    [EffectKind.ANSWERS_REMARKED]: ({ count }) => `Another mark for ${plural(count, "first answer")} in your reports`,
    [EffectKind.CHECK_INS_CHANGED]: ({ count }) => `Another check-in on ${plural(count, "cell")}`,
    [EffectKind.PASS_MARK_CHANGED]: () => "The pass mark changes, for attempts to come",
  },
  fr: {
    [EffectKind.UNSPECIFIED]: () => "Un autre changement",
    [EffectKind.CELLS_ADDED]: ({ count }) => plural(count, "nouvelle case", "nouvelles cases"),
    [EffectKind.CELLS_CUT]: ({ count }) => plural(count, "case quitte la carte", "cases quittent la carte"),
    [EffectKind.START_MOVED]: () => "Le départ change de place",
    [EffectKind.CHALLENGES_CHANGED]: ({ count }) => `Un autre défi sur ${plural(count, "case")}`,
    [EffectKind.QUIZZES_CHANGED]: ({ count }) => `D’autres questions sur ${plural(count, "case")}`,
    [EffectKind.LOCKS_CHANGED]: ({ count }) => `Un autre verrou ou chapitre sur ${plural(count, "case")}`,
    [EffectKind.TREASURE_ADDED]: (effect) => `${relic(effect)} : un nouveau trésor`,
    [EffectKind.TREASURE_REMOVED]: (effect) => `${relic(effect)} quitte la chasse`,
    [EffectKind.FRAGMENTS_MOVED]: (effect) =>
      `${relic(effect)} : ${plural(effect.count, "fragment déplacé", "fragments déplacés")}`,
    [EffectKind.SITE_MOVED]: (effect) => `${relic(effect)} : son site est déplacé`,
    [EffectKind.QUESTIONS_ADDED]: ({ count }) => plural(count, "nouvelle question", "nouvelles questions"),
    [EffectKind.QUESTIONS_CORRECTED]: ({ count }) => plural(count, "question corrigée", "questions corrigées"),
    [EffectKind.QUESTIONS_REMOVED]: ({ count }) => plural(count, "question supprimée", "questions supprimées"),
    [EffectKind.ANSWERS_REMARKED]: ({ count }) =>
      `Une autre note pour ${plural(count, "première réponse", "premières réponses")} dans vos bilans`,
    [EffectKind.CHECK_INS_CHANGED]: ({ count }) => `Un autre pointage sur ${plural(count, "case")}`,
    [EffectKind.PASS_MARK_CHANGED]: () => "Le seuil de réussite change, pour les tentatives à venir",
  },
});
