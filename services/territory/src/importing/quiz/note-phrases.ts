import { definePhrases } from "@orrery/rules";

/** What a question that is kept has lost on the way. */
export const loss = definePhrases(
  {
    feedback: "feedback after a # is not kept. Write \\# for that sign in an answer",
    severalEquals: "each = starts a right answer, so there are several. Write \\= for that sign in an answer",
    partCountsWrong: "an answer that earns part of the credit counts as wrong",
    partCountsRight: "each answer that earns part of the credit counts as right by itself",
    remark: "feedback, explanations and points are not kept",
    repeatedChoice: "a choice that is written twice is shown once",
    unknownDifficulty: "a difficulty other than easy, normal or hard counts as normal",
    wrongBesideChoices: "wrong answers that are not among the choices are not kept",
  },
  {
    feedback: "un commentaire après # n’est pas gardé. Écrivez \\# pour ce signe dans une réponse",
    severalEquals:
      "chaque = ouvre une bonne réponse, il y en a donc plusieurs. Écrivez \\= pour ce signe dans une réponse",
    partCountsWrong: "une réponse qui vaut une partie des points compte comme fausse",
    partCountsRight: "chaque réponse qui vaut une partie des points compte seule comme juste",
    remark: "les commentaires, explications et points ne sont pas gardés",
    repeatedChoice: "un choix écrit deux fois n’est proposé qu’une fois",
    unknownDifficulty: "une difficulté autre que facile, normale ou difficile compte comme normale",
    wrongBesideChoices: "les mauvaises réponses absentes des choix ne sont pas gardées",
  },
);
