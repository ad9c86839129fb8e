import { Timing } from "@orrery/protocol/territory/v1/assignment";
import type { FirstAnswer } from "@orrery/protocol/territory/v1/studio";
import { language } from "#kit";
import type { CsvValue } from "../csv.ts";
import { columns } from "./columns.ts";
import { t } from "./messages.ts";
import type { Pupil, Roll } from "./use-roll.ts";

export type Row = CsvValue[];

export interface Marks extends Roll {
  /** By player id: the name of their account. */
  readonly ownNames: ReadonlyMap<string, string>;
}

/** A name on the class list that nobody has taken has a row too, with no pupil. */
interface Line {
  readonly name: string;
  readonly pupil?: Pupil;
}

function linesOf({ pupils, absent }: Roll): Line[] {
  const lines: Line[] = [...pupils.map((pupil) => ({ name: pupil.name, pupil })), ...absent.map((name) => ({ name }))];
  return lines.sort((one, other) => one.name.localeCompare(other.name, language.value));
}

function grouped(answers: readonly FirstAnswer[], by: "playerId" | "identity"): Map<string, FirstAnswer[]> {
  const groups = new Map<string, FirstAnswer[]>();
  for (const answer of answers) if (!groups.get(answer[by])?.push(answer)) groups.set(answer[by], [answer]);
  return groups;
}

const blanks = (headings: readonly string[]): Row => headings.map(() => "");

function playerCells({ name, pupil }: Line, { ownNames }: Marks): Row {
  if (!pupil) return [name, ...blanks(columns.player.slice(1))];
  const { playerId, removed, completedCells, masteredCells, score, attempts, lastPlayedAtMs } = pupil;
  const figures = [completedCells, masteredCells, score, attempts, pupil.firstAnswers, pupil.rightFirstAnswers];
  return [
    name,
    ownNames.get(playerId) ?? "",
    playerId,
    Number(removed),
    ...figures,
    lastPlayedAtMs ? new Date(lastPlayedAtMs) : "",
  ];
}

export function summaryTable(marks: Marks): Row[] {
  const { assignment } = marks;
  const goalCells = ({ pupil }: Line): Row =>
    assignment ? [assignment.goal, pupil?.progress?.onTime ?? 0, pupil?.progress?.late ?? 0] : [];
  const rows = linesOf(marks).map((line) => [...playerCells(line, marks), ...goalCells(line)]);
  return [[...columns.player, ...(assignment ? columns.goal : [])], ...rows];
}

/** The summary, with the mark and the goal beside the name, where a teacher copies them from. */
export function marksTable(marks: Marks): Row[] {
  const table = summaryTable(marks);
  const headings = table[0] ?? [];
  const leading = [...columns.mark, ...columns.goal].map((heading) => headings.indexOf(heading)).filter((at) => at > 0);
  const order = [...new Set([0, ...leading, ...headings.keys()])];
  return table.map((row) => order.map((at) => row[at] ?? ""));
}

function answerCells(given: FirstAnswer, hasDeadline: boolean): Row {
  const { topic, question, number, answer = t.noAnswer, rightAnswers, right, offline, atMs, timing } = given;
  const timed = hasDeadline ? [Number(timing === Timing.LATE), Number(timing === Timing.IN_GRACE)] : [];
  return [
    topic,
    question,
    number ?? answer,
    rightAnswers.join(" | "),
    Number(right),
    Number(offline),
    new Date(atMs),
    ...timed,
  ];
}

/** A row for each first answer, beside its player's progress or only their name. A player with none still gets a row. */
export function answersTable(marks: Marks, answers: readonly FirstAnswer[], { namesOnly = false } = {}): Row[] {
  const hasDeadline = Boolean(marks.assignment?.dueAtMs);
  const headings = [...columns.answer, ...(hasDeadline ? columns.timing : [])];
  const kept = namesOnly ? 1 : columns.player.length;
  const byPlayer = grouped(answers, "playerId");
  const rows = linesOf(marks).flatMap((line) => {
    const own = byPlayer.get(line.pupil?.playerId ?? "")?.map((answer) => answerCells(answer, hasDeadline));
    return (own ?? [blanks(headings)]).map((cells) => [...playerCells(line, marks).slice(0, kept), ...cells]);
  });
  return [[...columns.player.slice(0, kept), ...headings], ...rows];
}

/** A row for each pupil and a column for each question: 1, 0, or nothing where they never met it. */
export function gridTable(marks: Marks, answers: readonly FirstAnswer[]): Row[] {
  const questions = [...grouped(answers, "identity")];
  const byPlayer = grouped(answers, "playerId");
  const rows = linesOf(marks).map(({ name, pupil }) => {
    const own = new Map(byPlayer.get(pupil?.playerId ?? "")?.map(({ identity, right }) => [identity, Number(right)]));
    return [name, ...questions.map(([identity]) => own.get(identity) ?? "")];
  });
  return [[...columns.player.slice(0, 1), ...questions.map(([, [first]]) => first?.question ?? "")], ...rows];
}

/** Removed players are left out. */
export function questionsTable({ pupils }: Marks, answers: readonly FirstAnswer[]): Row[] {
  const removedIds = new Set(pupils.flatMap(({ playerId, removed }) => (removed ? playerId : [])));
  const counted = answers.filter(({ playerId }) => !removedIds.has(playerId));
  const rows = [...grouped(counted, "identity").values()].map((all) => {
    const [{ topic, question, rightAnswers }, right] = [all[0] as FirstAnswer, all.filter((each) => each.right).length];
    return [topic, question, rightAnswers.join(" | "), all.length, right, Math.round((100 * right) / all.length)];
  });
  return [[...columns.question], ...rows];
}
