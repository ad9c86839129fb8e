import { definePhrases } from "@orrery/rules";

/** Why a question cannot be asked. */
export const unaskable = definePhrases(
  {
    ofText: (problem: string) => `the question ${problem}`,
    ofChoice: (problem: string) => `an answer ${problem}`,
    ofTopic: (problem: string) => `the topic ${problem}`,
    noWrongAnswer: "it has no wrong answer to choose from",
    noRightAnswer: "it has no right answer",
    strayAnswer: "its right answer is not one of its choices",
    tooManyChoices: (count: string, limit: string) => `it has ${count} choices, and the limit is ${limit}`,
    repeatedChoice: (choice: string) => `"${choice}" is listed twice among its answers`,
  },
  {
    ofText: (problem) => `la question ${problem}`,
    ofChoice: (problem) => `une réponse ${problem}`,
    ofTopic: (problem) => `le thème ${problem}`,
    noWrongAnswer: "elle n’a pas de mauvaise réponse à proposer",
    noRightAnswer: "elle n’a pas de bonne réponse",
    strayAnswer: "sa bonne réponse ne fait pas partie de ses choix",
    tooManyChoices: (count, limit) => `elle a ${count} choix, et la limite est de ${limit}`,
    repeatedChoice: (choice) => `"${choice}" figure deux fois parmi ses réponses`,
  },
);
