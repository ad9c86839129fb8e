import { definePhrases } from "@orrery/rules";

export const ofHunt = definePhrases(
  {
    advice: "Choose a file that the studio exported.",
    notAHunt:
      "it is not a hunt that the studio exported. An area or questions go into a world, once you have created one.",
    noVersion: "it does not say which version of the format it has.",
    laterVersion: (version: string, known: string) =>
      `it has version ${version} of the format, and this server reads up to ${known}. Ask its operator to update it.`,
    malformed: (fault: string) => `it is damaged: ${fault}.`,
    strayValue: "it is damaged: it holds a number that is not finite, or a character that cannot be stored.",
    ofChart: (fault: string) => `its map cannot be played: ${fault}.`,
    ofPlan: (fault: string) => `its settings cannot be kept: ${fault}.`,
    ofGoal: "its assignment is not one that the studio can set.",
    ofQuestion: (number: string, fault: string) => `question ${number} cannot be asked: ${fault}.`,
    repeatedQuestion: (number: string, earlier: string) => `question ${number} repeats question ${earlier}.`,
    tooManyQuestions: (limit: string) => `it has more than ${limit} questions.`,
    tooManyPictures: (limit: string) => `it has more than ${limit} pictures.`,
    missingPicture: "it shows a picture that it does not hold.",
    ofPicture: (fault: string) => `one of its pictures cannot be used: ${fault}`,
  },
  {
    advice: "Choisissez un fichier exporté par l’atelier.",
    notAHunt:
      "ce n’est pas une chasse exportée par l’atelier. Une zone ou des questions s’importent dans un monde déjà créé.",
    noVersion: "il n’indique pas la version de son format.",
    laterVersion: (version, known) =>
      `il est au format ${version}, et ce serveur lit jusqu’au format ${known}. Demandez sa mise à jour.`,
    malformed: (fault) => `il est endommagé (${fault}).`,
    strayValue: "il est endommagé : il contient un nombre infini ou un caractère impossible à enregistrer.",
    ofChart: (fault) => `sa carte est injouable (${fault}).`,
    ofPlan: (fault) => `ses réglages ne peuvent pas être gardés : ${fault}.`,
    ofGoal: "son objectif n’est pas de ceux que l’atelier propose.",
    ofQuestion: (number, fault) => `la question ${number} ne peut pas être posée : ${fault}.`,
    repeatedQuestion: (number, earlier) => `la question ${number} répète la question ${earlier}.`,
    tooManyQuestions: (limit) => `il contient plus de ${limit} questions.`,
    tooManyPictures: (limit) => `il contient plus de ${limit} images.`,
    missingPicture: "il affiche une image qu’il ne contient pas.",
    ofPicture: (fault) => `une de ses images est inutilisable : ${fault}`,
  },
);
