/**
 * `marked` is the finished quiz. Each of `sent` is the quiz as the bot heard of it, with the number of the last
 * question that it had answered by then.
 */
export function quizLeaks({ sent, marked }): string[] {
  const leaks = [];
  for (const { quiz, answered } of sent) {
    const ahead = marked.filter(({ number }) => number > answered);
    for (const { number, text, chosen } of ahead) {
      const ranOut = chosen === undefined && quiz.question?.number !== number;
      if (!ranOut && quiz.marked.some((shown) => shown.text === text)) {
        leaks.push(`The key to "${text}" came before its answer`);
      }
      if (number > quiz.marked.length + 1 && JSON.stringify(quiz).includes(JSON.stringify(text))) {
        leaks.push(`"${text}" was shown before its turn`);
      }
    }
  }
  return leaks;
}

export function ticketLeaks({ deviceMarking, questions }): string[] {
  const keyed = deviceMarking ? [] : questions.filter(({ correctChoices }) => correctChoices.length > 0);
  return keyed.map(({ text }) => `The key to "${text}" came with a ticket`);
}
