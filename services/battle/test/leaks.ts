/** The secrets of a run are the order of its deck, and the seed from which everything to come follows. */
export function battleLeaks({ views, result }): string[] {
  const leaks = [];
  for (const view of views.filter(({ stage }) => stage.$case !== "result")) {
    const deck = view.combat?.deck ?? [];
    if (deck.some((cardId, at) => cardId < deck[at - 1])) leaks.push(`Run ${view.runId} showed its deck unsorted`);
    if (JSON.stringify(view).includes(result.seed)) leaks.push(`Run ${view.runId} showed its seed before the end`);
  }
  return leaks;
}
