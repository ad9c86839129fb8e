import { type FirstAnswer, type PlayerProgress, StudioServiceDefinition } from "@orrery/protocol/territory/v1/studio";
import { language, orrery } from "#kit";
import type { CsvValue } from "../csv.ts";
import { t } from "./messages.ts";

type Row = CsvValue[];

async function playerRow(player: PlayerProgress): Promise<[string, Row]> {
  const { playerId, alias, removed, completedCells, masteredCells, score, attempts } = player;
  const ownName = (await orrery.names.get(playerId))?.displayName ?? "";
  const figures = [completedCells, masteredCells, score, attempts, player.firstAnswers, player.rightFirstAnswers];
  return [
    playerId,
    [alias || ownName, ownName, playerId, Number(removed), ...figures, new Date(player.lastPlayedAtMs)],
  ];
}

function answerRow({ topic, question, answer = t.noAnswer, rightAnswers, right, offline, atMs }: FirstAnswer): Row {
  return [topic, question, answer, rightAnswers.join(" | "), Number(right), Number(offline), new Date(atMs)];
}

/** By player id, in the order of their names. Only a client can put names to ids, so the file is made here. */
async function playerRows(worldId: string): Promise<[string, Row][]> {
  const { players } = await orrery.call(StudioServiceDefinition, "listPlayers", { worldId });
  const rows = await Promise.all(players.map(playerRow));
  return rows.sort(([, [one]], [, [other]]) => String(one).localeCompare(String(other), language.value));
}

export async function summaryTable(worldId: string): Promise<Row[]> {
  return [t.playerColumns, ...(await playerRows(worldId)).map(([, row]) => row)];
}

/** A row for each first answer, beside its player's progress. A player with none still gets a row. */
export async function answersTable(worldId: string): Promise<Row[]> {
  const answers = new Map<string, Row[]>();
  let pageToken = "";
  do {
    const page = await orrery.call(StudioServiceDefinition, "listFirstAnswers", { worldId, pageToken });
    for (const answer of page.answers) {
      if (!answers.get(answer.playerId)?.push(answerRow(answer))) answers.set(answer.playerId, [answerRow(answer)]);
    }
    pageToken = page.nextPageToken;
  } while (pageToken);
  const blank = [t.answerColumns.map(() => "")];
  const rows = (await playerRows(worldId)).flatMap(([playerId, player]) =>
    (answers.get(playerId) ?? blank).map((answer) => [...player, ...answer]),
  );
  return [[...t.playerColumns, ...t.answerColumns], ...rows];
}
