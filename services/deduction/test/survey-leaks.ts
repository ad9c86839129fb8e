import { surveyLeaks } from "@orrery/e2e/crowd/survey-leaks.ts";
import { TableSettings } from "@orrery/protocol/deduction/v1/table";

/** A room's settings are bytes, in which no search would find a role. */
function withTables(survey) {
  const withTable = (answer) => {
    const { game, settings } = answer.room ?? {};
    const isOurs = game?.game === "deduction" && settings;
    return isOurs ? { ...answer, table: TableSettings.decode(Buffer.from(settings, "base64")) } : answer;
  };
  return Object.fromEntries(Object.entries(survey).map(([method, answer]) => [method, withTable(answer)]));
}

export function deductionSurveyLeaks(sighting): string[] {
  const { matchId, before, during } = sighting;
  const leaks = surveyLeaks({ ...sighting, before: withTables(before), during: withTables(during) });
  for (const [method, { presets = [] }] of Object.entries(during)) {
    for (const { name, seats, deck = [] } of presets) {
      if (!deck.some((role) => role.endsWith("_LG"))) continue;
      leaks.push(`During ${matchId}, ${method} gave the hidden wolf of the ${name} deck for ${seats}`);
    }
  }
  return leaks;
}
