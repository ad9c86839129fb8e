import { folded } from "@orrery/files";

/** How a right answer is written. */
export type Notation = "text" | "letter" | "number";

export interface Columns {
  readonly question: number;
  /** In the order of their labels. A label that the header skips has no column. */
  readonly choices: (number | undefined)[];
  /** The number of the first choice, where the headings count. */
  readonly firstNumber: number | undefined;
  readonly wrong: number[];
  /** Columns that hold several choices, or several wrong answers, in one cell. */
  readonly choiceList: number | undefined;
  readonly wrongList: number | undefined;
  readonly keys: number[];
  /** Whether each key column names another right answer, rather than the same one in another way. */
  readonly keysAdd: boolean;
  readonly topic: number | undefined;
  readonly difficulty: number | undefined;
  readonly feedback: number | undefined;
  readonly type: number | undefined;
  readonly notation: Notation | undefined;
  readonly mayCountFromZero: boolean;
  readonly dialect: "kahoot" | "open-trivia" | "french" | undefined;
  /** The organiser has said what this many columns are, so those among them that are not read are meant not to be. */
  readonly chosenCount?: number;
  /** Several right choices must all be ticked. */
  readonly needsAll?: boolean;
}

// These are the headings that are read without asking. For any other, the organiser says which column is which.
const NOUN = "(?:answer|ans|option|opt|choice|alternative|response|reponse|rep|choix|proposition|prop)";
const LABEL = "(?:no?|num|numero)?(\\d\\d?|[a-l])";
const RIGHT = "(?:correcte?s?|right|true|good|bonnes?|bon|justes?|exactes?|attendues?|vraie?s?)";
const WRONG = "(?:incorrecte?s?|wrong|false|bad|fake|other|mauvaise?s?|fausses?|faux|autres?|erronees?)";
const FORM = "(?:letter|lettre|number|numero|num|no|index|idx|position|text|texte|key)";
const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`);

/** The earlier patterns win: beside "Question text", a column called "Question" holds numbers. */
const QUESTION = [
  whole("question(text|wording|prompt|stem|body|content)|(texte|enonce|intitule|libelle)(de)?(la)?question"),
  whole("(the|your|quiz|la|votre)?questions?"),
  whole("questiontitle|prompt|stem|statement|enonce|intitule|libelle|affirmation|consigne"),
  whole("text|texte|q|title|titre"),
];
const CHOICE = whole(`${NOUN}(?:${NOUN}|possible|text)?${LABEL}(?:text)?|${NOUN}s${LABEL}|[ar]?(\\d)|([a-h])`);
const LIST = whole(
  `(?:possible|answer)?${NOUN}s(?:possibles|proposees)?|choix(?:possibles)?|option|choice|proposition`,
);
const KEY = whole(
  `(?:${FORM}(?:de)?(?:la)?|the|la|is)?(?:${RIGHT}(?:${NOUN}s?)?|${NOUN}s?${RIGHT}|answer|ans|reponse)${FORM}?|` +
    `key|solutions?|corrige|correction|${RIGHT}${NOUN}\\d`,
);
const WRONG_ANSWER = whole(
  `(?:${WRONG}(?:${NOUN}s?)?|${NOUN}s?${WRONG}|distractors?|distracteurs?|decoy|leurre)(?:${LABEL})?`,
);
const TOPIC = whole("topics?|category|categorie|themes?|thematique|subject|sujet|matiere|chapter|chapitre");
const DIFFICULTY = whole("difficulty(level)?|(niveaude)?difficulte|level|niveau");
const FEEDBACK = whole("feedback|explanation|explication");
const TYPE = whole("(question)?type|typedequestion");
const NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight"];

/** A heading without its advice, as in "Answer 1 - max 75 characters" or "Option E (optional)". */
function wordOf(heading: string): string {
  const text = folded(heading.slice(0, 200)).trim();
  // "Question #" numbers the rows.
  if (/^(question|q)\s*#$|^#/.test(text)) return "";
  return text
    .replace(/[([]([a-h1-8])[)\]]/, "$1")
    .replace(/\((s|e)\)/g, "")
    .replace(/(?<=\S)\s*([([]|\s[-–—:]\s(?![a-h\d]$)|\n(?=.{10})).*/s, "")
    .replace(/\b[a-z]{3,5}$/, (word) => String(NUMBER_WORDS.indexOf(word) + 1 || word))
    .replace(/[^\p{L}\p{N}]/gu, "");
}

function choicesIn(words: readonly string[]): Pick<Columns, "choices" | "firstNumber"> {
  const labelled = words.flatMap((word, column) => {
    const label = KEY.test(word) || LIST.test(word) ? undefined : CHOICE.exec(word)?.slice(1).find(Boolean);
    return label ? [{ column, label }] : [];
  });
  const firstNumber = labelled.some(({ label }) => label === "0") ? 0 : 1;
  const choices: (number | undefined)[] = [];
  for (const { column, label } of labelled) {
    const place = /\d/.test(label) ? Number(label) - firstNumber : label.charCodeAt(0) - "a".charCodeAt(0);
    // A heading that was copied and not renumbered comes next.
    choices[choices[place] === undefined && place >= 0 ? place : choices.length] = column;
  }
  return {
    choices: [...choices],
    firstNumber: labelled.some(({ label }) => /\d/.test(label)) ? firstNumber : undefined,
  };
}

/** "Choices" over several columns, repeated or merged, heads them all. */
function spanOf(words: readonly string[], pattern: RegExp): number[] {
  const columns: number[] = [];
  for (const [column, word] of words.entries()) {
    if (pattern.test(word) || (word === "" && columns.at(-1) === column - 1)) columns.push(column);
  }
  return columns;
}

function notationIn(heading: string): Notation | undefined {
  if (/letter|lettre|\ba ?[-/,] ?[b-h]\b/.test(heading)) return "letter";
  if (/number|numero|\bnum\b|\bno\b|n°|index|idx|position|\b[01] ?[-/,] ?[2-8]\b/.test(heading)) return "number";
  return /text/.test(heading) ? "text" : undefined;
}

/** What a row would mean as a header, or undefined if it names no question and right answer. */
export function columnsOf(header: readonly string[]): Columns | undefined {
  const words = header.map(wordOf);
  const first = (pattern: RegExp): number | undefined => all(pattern)[0];
  const all = (pattern: RegExp): number[] => [...words.keys()].filter((column) => pattern.test(words[column] ?? ""));
  const question = QUESTION.map(first).find((column) => column !== undefined);
  if (question === undefined) return undefined;
  const labelled = choicesIn(words);
  const plain = all(/^(answer|reponse)$/);
  // Several columns called "Answer" are the choices, and one called "Answers" beside the choices is the key.
  const named = all(KEY).filter((column) => plain.length < 2 || !plain.includes(column));
  const keys = named.length > 0 || labelled.choices.length === 0 ? named : all(/^(answers|reponses)$/);
  if (keys.length === 0) return undefined;
  const listed = labelled.choices.length > 0 ? [] : plain.length > 1 ? plain : spanOf(words, LIST);
  const wrong = all(WRONG_ANSWER).filter((column) => !/^(false|faux)$/.test(words[column] ?? ""));
  const isWrongList =
    wrong.length === 1 && /(answers|options|choices|distractors|reponses|eurs)/.test(words[wrong[0] ?? 0] ?? "");
  const keyHeading = keys.length === 1 ? folded(header[keys[0] ?? 0] ?? "") : "";
  const isKahoot =
    /choose at least one/.test(keyHeading) || (keyHeading.includes("answer(s)") && words.includes("timelimit"));
  const isOpenTrivia =
    keyHeading === "correct_answer" && header.some((heading) => heading.startsWith("incorrect_answers"));
  const isFrench = words.some((word) => /reponse|choix|proposition|enonce/.test(word));
  return {
    question,
    choices: listed.length > 1 ? listed : labelled.choices,
    firstNumber: labelled.firstNumber,
    choiceList: listed.length === 1 ? listed[0] : undefined,
    wrong: isWrongList ? [] : wrong,
    wrongList: isWrongList ? wrong[0] : undefined,
    keys,
    keysAdd: keys.every((column) => /\d$/.test(words[column] ?? "")),
    topic: first(TOPIC),
    difficulty: first(DIFFICULTY),
    feedback: first(FEEDBACK),
    type: first(TYPE),
    notation: isKahoot ? "number" : notationIn(keyHeading),
    mayCountFromZero: /index|idx|\b0 ?[-/,]/.test(keyHeading),
    dialect: isKahoot ? "kahoot" : isOpenTrivia ? "open-trivia" : isFrench ? "french" : undefined,
  };
}

/** Under a header, a row that asks something is a question, even if its choices are "Question" and "Answer". */
export function isHeader(cells: readonly string[], above?: readonly string[]): boolean {
  const columns = columnsOf(cells);
  const asked = columns && above && columnsOf(above)?.question;
  const asks = asked !== undefined && asked !== columns?.question && /\?|(\S+ ){3}/.test(cells[asked] ?? "");
  return columns !== undefined && !asks;
}
