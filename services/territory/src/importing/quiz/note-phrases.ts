import { definePhrases } from "@orrery/rules";

/** What a question that is kept has lost on the way. */
export const loss = definePhrases(
  {
    feedback: (limit: string) => `feedback is not kept that passes ${limit} characters, or needs what cannot be shown`,
    feedbackPicture: "a picture in its feedback cannot be used",
    stackedPictures: "the pictures of one text are shown as one, with [1] at the top",
    namedPicture: "it names a picture that the file lacks, which Moodle would not show either",
    links: "a link keeps its words, and leads nowhere",
    hints: "hints are not kept",
    units: "its unit is shown, and only the number in that unit is marked",
    firstVariant: "a calculated question is asked with its first set of values",
    severalEquals: "each = starts a right answer, so there are several. Write \\= for that sign in an answer",
    partCountsWrong: "an answer that earns part of the credit counts as wrong",
    points: "points are not kept",
    repeatedChoice: "a choice that is written twice is shown once",
    unknownDifficulty: "a difficulty other than easy, normal or hard counts as normal",
    wrongBesideChoices: "wrong answers that are not among the choices are not kept",
  },
  {
    feedback: (limit) => `un commentaire n’est pas gardé s’il dépasse ${limit} caractères ou ne peut pas être affiché`,
    feedbackPicture: "une image de son commentaire est inutilisable",
    stackedPictures: "les images d’un même texte sont réunies en une seule, avec [1] en haut",
    namedPicture: "elle nomme une image absente du fichier, que Moodle n’afficherait pas non plus",
    links: "un lien garde ses mots, et ne mène nulle part",
    hints: "les indices ne sont pas gardés",
    units: "son unité est affichée, et seul le nombre dans cette unité est corrigé",
    firstVariant: "une question calculée est posée avec son premier jeu de valeurs",
    severalEquals:
      "chaque = ouvre une bonne réponse, il y en a donc plusieurs. Écrivez \\= pour ce signe dans une réponse",
    partCountsWrong: "une réponse qui vaut une partie des points compte comme fausse",
    points: "les points ne sont pas gardés",
    repeatedChoice: "un choix écrit deux fois n’est proposé qu’une fois",
    unknownDifficulty: "une difficulté autre que facile, normale ou difficile compte comme normale",
    wrongBesideChoices: "les mauvaises réponses absentes des choix ne sont pas gardées",
  },
);
