import { BotTask } from "@orrery/protocol/deduction/v1/events";
import { type Action, Chat, Claim, Power, type Statement, StepKind } from "@orrery/protocol/deduction/v1/play";
import { required } from "../lists.ts";
import type { Move } from "../messages.ts";
import { argue, plead } from "./arguments.ts";
import type { Mind } from "./mind.ts";
import { reply } from "./replies.ts";
import { report, whisper } from "./reports.ts";
import { statement } from "./statement.ts";

// Whatever a bot says, a bot of any other camp might have said too. None speaks in the Sect's chat: its members know
// nothing of each other, and anything that their leader told them would help them to find him.

const CHANCE_OF_CAMPAIGNING = 0.22;

function say(mind: Mind, chat: Chat, said: Statement, signedAs = ""): Move {
  return { type: "Say", step: mind.step.number, chat, statement: said, signedAs };
}

/** In the square. A bot without a ballot speaks like the others, or its silence would tell its role. */
export function speak(mind: Mind, task: BotTask): Move[] {
  if (!mind.view.chats.some(({ chat, mayWrite }) => chat === Chat.SQUARE && mayWrite)) return [];
  return wordsFor(mind, task).map((said) => say(mind, Chat.SQUARE, said));
}

function wordsFor(mind: Mind, task: BotTask): Statement[] {
  if (task === BotTask.REPORT) return mind.step.candidates.includes(mind.me.seat) ? plead(mind) : report(mind);
  const owed = reply(mind);
  return owed.length > 0 || task === BotTask.REPLY ? owed : argue(mind);
}

export function speakInTavern(mind: Mind): Move[] {
  return whisper(mind).map((said) => say(mind, Chat.TAVERN, said, mind.random.pick(required(mind.view.table).pseudos)));
}

/** What a bot says as it chooses. In a lynch that is nothing, as nobody could answer it. */
export function explain(mind: Mind, actions: readonly Action[]): Move[] {
  const { step, me, view } = mind;
  if (step.kind === StepKind.ELECTION) return campaign(mind, actions[0]?.targets[0] ?? mind.favourite(mind.living));
  const attack = actions.find(({ power }) => power === Power.ATTACK);
  const leadsPack = attack && me.allies.length > 0 && view.prompt?.allyChoices.length === 0;
  return leadsPack ? [say(mind, Chat.PACK, statement(Claim.TARGET, attack.targets))] : [];
}

function campaign(mind: Mind, favourite: number | undefined): Move[] {
  if (favourite === undefined || favourite === mind.me.seat || !mind.random.chance(CHANCE_OF_CAMPAIGNING)) return [];
  return [say(mind, Chat.SQUARE, statement(Claim.TRUST, [favourite]))];
}
