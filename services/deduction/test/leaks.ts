import { isDeepStrictEqual } from "node:util";
import { Chat, Power, StepKind } from "@orrery/protocol/deduction/v1/play";
import { Camp } from "@orrery/protocol/deduction/v1/table";
import { ruleOf } from "../src/rules/roles/index.ts";
import { leaksInChannels, leaksInPhrases } from "./chat-leaks.ts";

const SILENT_STEPS = [StepKind.NIGHT_ACTIONS, StepKind.NIGHT_REACTIONS, StepKind.TWILIGHT];
const CAMP_OF_CHAT = { [Chat.PACK]: Camp.WOLVES, [Chat.SECT]: Camp.SECT };

/** What the final account says was so by a step. */
function truthAt({ chapters, dealt }, stepNumber: number) {
  const past = chapters.filter(({ step }) => step.number <= stepNumber);
  const told = past.flatMap(({ entries }) => entries);
  const facts = (kind) => told.flatMap(({ entry: { fact } }) => (fact.$case === kind ? [fact.value] : []));
  const isNamed = (kind, seat) => facts(kind).some((fact) => fact.seat === seat || fact.seats?.includes(seat));
  const changesOf = (seat) => facts("change").filter((change) => change.seat === seat);
  return {
    told,
    isNamed,
    rolesOf: (seat) => [dealt[seat], ...changesOf(seat).map(({ role }) => role)],
    campsOf: (seat) => [ruleOf(dealt[seat]).camp, ...changesOf(seat).map(({ camp }) => camp)],
    deedsOf: (seat) => past.at(-1).deeds.flatMap((deed) => (deed.seat === seat ? [deed.action] : [])),
  };
}

function* leaksInView({ step, seats, me, journal, prompt, ready, chats }, seat: number, account) {
  const { told, isNamed, rolesOf, campsOf, deedsOf } = truthAt(account, step.number);
  const isAlly = (other) => campsOf(other).some((camp) => camp !== Camp.VILLAGE && campsOf(seat).includes(camp));

  if (me.seat !== seat || !rolesOf(seat).includes(me.card.role)) yield "another's role card";
  for (const { seat: other, card } of seats) {
    const isOpen = isNamed("death", other) || isNamed("shown", other);
    const isFamily = isNamed("repented", other) && card?.pseudo === "";
    if (card && !isOpen && !isFamily) yield `the card of seat ${other}`;
  }
  const mine = told.filter(({ entry, audience }) => !entry.secret || audience.includes(seat));
  for (const seen of journal) {
    if (!mine.some(({ entry }) => isDeepStrictEqual(entry, seen))) yield `a ${seen.fact.$case} meant for others`;
  }
  if (!me.allies.every(isAlly)) yield "the allies of another camp";
  if (me.lovers.length > 0 && !isNamed("lovers", seat)) yield "who the lovers are";
  for (const { chat } of chats) {
    if (chat in CAMP_OF_CHAT && !campsOf(seat).includes(CAMP_OF_CHAT[chat])) yield "another camp's chat";
  }
  yield* leaksInPhrases(chats, account.dealt);
  const isOwn = (action) => deedsOf(seat).some((deed) => isDeepStrictEqual(deed, action));
  const isOpenBallot = (deed) => deed.action.power === Power.ATTACK && isAlly(deed.seat);
  if (prompt && !(prompt.chosen.every(isOwn) && prompt.allyChoices.every(isOpenBallot))) yield "another's choice";
  if (SILENT_STEPS.includes(step.kind) && ready.length > 0) yield "who was ready at night";
}

/** Compares each view that a seat was sent with the account, which tells what happened and who was to know it. */
export function deductionLeaks({ views, seat, account, heard = [], spokeInRoom = false }): string[] {
  const leaks = [
    ...views.flatMap((view) => (view.account ? [] : [...leaksInView(view, seat, account)])),
    ...heard.flatMap(({ step, channels }) => [...leaksInChannels(channels, truthAt(account, step).campsOf(seat))]),
    ...(spokeInRoom ? ["a way round the game's chats: the room's"] : []),
  ];
  return leaks.map((what) => `Seat ${seat} of ${views[0].table.matchId} was sent ${what}`);
}
