import { definePhrases } from "@orrery/rules";

/** Why a whole file of questions cannot be used. */
export const ofFile = definePhrases(
  {
    sentence: (reason: string) => `${reason}.`,
    advice: "Save it as .xlsx or CSV with no password, or export it as GIFT or Aiken text.",
    noHeader:
      "it has no header row that names the question and the right answer, such as: Question, A, B, C, D, Correct.",
    unknownFormat:
      "it is not a table with a header row (Question, A, B, C, D, Correct), nor GIFT, Aiken or Open Trivia JSON.",
    tooManyLines: "it has over a million lines.",
    tooManyQuestions: (count: string, limit: string) => `it has ${count} questions, and the limit is ${limit}.`,
    noQuestion: "it holds no usable question.",
    isMap: "it is a map, not questions. Import it as an outline (`orrery import world`).",
    notOpenTrivia: 'it is not Open Trivia JSON, which has a list of "results".',
    apiError: (code: string, cause: string) => `it is Open Trivia's error ${code} and holds no questions: ${cause}`,
    tooFew: "it has too few questions for that request",
    invalidParameter: "the request had an invalid parameter",
    tokenNotFound: "the token was not found",
    tokenSpent: "the token has used up every question",
    tooManyRequests: "there were too many requests; wait five seconds and download it again",
    requestFailed: "the request failed",
  },
  {
    sentence: (reason) => `${reason}.`,
    advice: "Enregistrez-le en .xlsx ou en CSV sans mot de passe, ou exportez-le en texte GIFT ou Aiken.",
    noHeader:
      "aucune ligne d’en-tête ne nomme la question et la bonne réponse, comme : Question, A, B, C, D, Bonne réponse.",
    unknownFormat:
      "ce n’est ni un tableau à en-tête (Question, A, B, C, D, Bonne réponse), ni du GIFT, de l’Aiken ou du JSON Open Trivia.",
    tooManyLines: "il a plus d’un million de lignes.",
    tooManyQuestions: (count, limit) => `il a ${count} questions, et la limite est de ${limit}.`,
    noQuestion: "il ne contient aucune question utilisable.",
    isMap: "c’est une carte, et non des questions. Importez-la comme contour.",
    notOpenTrivia: 'ce n’est pas du JSON Open Trivia, qui a une liste "results".',
    apiError: (code, cause) => `c’est l’erreur ${code} d’Open Trivia, sans aucune question : ${cause}`,
    tooFew: "il a trop peu de questions pour cette demande",
    invalidParameter: "la demande avait un paramètre invalide",
    tokenNotFound: "le jeton est introuvable",
    tokenSpent: "le jeton a épuisé toutes les questions",
    tooManyRequests: "les demandes étaient trop nombreuses ; attendez cinq secondes et téléchargez-le de nouveau",
    requestFailed: "la demande a échoué",
  },
);
