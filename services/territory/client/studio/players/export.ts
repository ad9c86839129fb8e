import { ClassServiceDefinition } from "@orrery/protocol/territory/v1/class";
import { type FirstAnswer, StudioServiceDefinition } from "@orrery/protocol/territory/v1/studio";
import { orrery } from "#kit";
import type { Marks } from "./tables.ts";
import { rollOf } from "./use-roll.ts";

/** Only a client can put names to ids, so the files are made here. */
export async function fetchMarks(worldId: string): Promise<Marks> {
  const [list, { classList }] = await Promise.all([
    orrery.call(StudioServiceDefinition, "listPlayers", { worldId }),
    orrery.call(ClassServiceDefinition, "getClass", { worldId }),
  ]);
  const names = await Promise.all(list.players.map(({ playerId }) => orrery.names.get(playerId)));
  const ownNames = new Map(list.players.map(({ playerId }, at) => [playerId, names[at]?.displayName ?? ""]));
  return { ...rollOf(list, classList, (playerId) => ownNames.get(playerId) ?? ""), ownNames };
}

export async function fetchAnswers(worldId: string): Promise<FirstAnswer[]> {
  const answers: FirstAnswer[] = [];
  let pageToken = "";
  do {
    const page = await orrery.call(StudioServiceDefinition, "listFirstAnswers", { worldId, pageToken });
    answers.push(...page.answers);
    pageToken = page.nextPageToken;
  } while (pageToken);
  return answers;
}
