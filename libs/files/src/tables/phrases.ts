import { definePhrases } from "@orrery/rules";

export const say = definePhrases(
  {
    row: (number: string) => `row ${number}`,
    sheet: (name: string) => `sheet ${name}`,
    within: (whole: string, part: string) => `${whole}, ${part}`,
    tab: "a tab",
    errorCell: (error: string) => `a cell shows the error ${error}`,
    uncomputed: "a formula in it has no saved result. Open the workbook and save it again",
    runsOn: "a quote in it is not closed, so it runs into the rows below",
    spills: (delimiter: string) =>
      `it has more cells than the header. Put quotes around a cell that holds ${delimiter}`,
    hidden: "it is hidden",
    noHeader: "it has no header row",
    openQuote: (row: string) => `it is not valid CSV: a quote in row ${row} is never closed.`,
    tooManyRows: (limit: string) => `it has more than ${limit} rows.`,
    damaged: "the workbook is damaged. Open it and save it again as .xlsx or CSV.",
    tooLarge: "the workbook is too large once unpacked. Copy the table into a new one.",
  },
  {
    row: (number) => `ligne ${number}`,
    sheet: (name) => `feuille ${name}`,
    within: (whole, part) => `${whole}, ${part}`,
    tab: "une tabulation",
    errorCell: (error) => `une cellule affiche l’erreur ${error}`,
    uncomputed: "une formule n’y a pas de résultat enregistré. Ouvrez le classeur et enregistrez-le de nouveau",
    runsOn: "un guillemet non refermé déborde sur les lignes suivantes",
    spills: (delimiter) =>
      `elle a plus de cellules que l’en-tête. Mettez entre guillemets toute cellule qui contient ${delimiter}`,
    hidden: "elle est masquée",
    noHeader: "elle n’a pas de ligne d’en-tête",
    openQuote: (row) => `un guillemet de la ligne ${row} n’est jamais refermé.`,
    tooManyRows: (limit) => `il a plus de ${limit} lignes.`,
    damaged: "le classeur est abîmé. Ouvrez-le et enregistrez-le de nouveau en .xlsx ou en CSV.",
    tooLarge: "le classeur est trop gros une fois décompressé. Copiez le tableau dans un nouveau classeur.",
  },
);
