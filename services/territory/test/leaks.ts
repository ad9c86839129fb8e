/** All that a player may be sent of a question before they answer it. A new field is a leak until it is listed here. */
const HARMLESS =
  /^(number|text|choices|identity|dueAtMs|timeLimitMs|timePercent|seconds|form\.(kind|picture\..*|choicePictures\..*|prompts\.(text|picture\..*)|blanks\.(kind|choices|unit)))$/;

/** The fields that hold something, and are not known to be harmless. */
function straysIn(value, path = ""): string[] {
  if (Array.isArray(value)) return value.flatMap((each) => straysIn(each, path));
  if (typeof value !== "object") return value === undefined || HARMLESS.test(path) ? [] : [path];
  return Object.entries(value).flatMap(([name, each]) => straysIn(each, path ? `${path}.${name}` : name));
}

/**
 * `marked` is the finished quiz. Each of `sent` is the quiz as the bot heard of it, with the number of the last
 * question that it had answered by then.
 */
export function quizLeaks({ sent, marked }): string[] {
  const leaks = [];
  for (const { quiz, answered } of sent) {
    leaks.push(...straysIn(quiz.question).map((field) => `An open question came with its ${field}`));
    const ahead = marked.filter(({ number }) => number > answered);
    for (const { number, text, chosen, response, correction } of ahead) {
      const ranOut = chosen === undefined && !response && quiz.question?.number !== number;
      if (!ranOut && quiz.marked.some((shown) => shown.text === text)) {
        leaks.push(`The key to "${text}" came before its answer`);
      }
      const typed = correction?.key.parts.flatMap((part) => part.text ?? []) ?? [];
      const isTold = (words) => JSON.stringify(quiz.question?.form ?? "").includes(JSON.stringify(words));
      const isExplained = (passage) => JSON.stringify(quiz).includes(JSON.stringify(passage.text));
      if (quiz.question?.number === number && (typed.some(isTold) || correction?.feedback.some(isExplained))) {
        leaks.push(`The words of the key to "${text}", or its feedback, came before its answer`);
      }
      if (number > quiz.marked.length + 1 && JSON.stringify(quiz).includes(JSON.stringify(text))) {
        leaks.push(`"${text}" was shown before its turn`);
      }
    }
  }
  return leaks;
}

export function ticketLeaks({ deviceMarking, questions }): string[] {
  const keyed = deviceMarking ? [] : questions.filter((question) => straysIn(question).length > 0);
  return keyed.map(({ text }) => `The key to "${text}" came with a ticket`);
}
