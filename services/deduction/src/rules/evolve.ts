import { type DealtSeat, type LineSaid, Mark, type MatchStarted } from "@orrery/protocol/deduction/v1/events";
import { Chat, type Deed } from "@orrery/protocol/deduction/v1/play";
import { Camp, Family } from "@orrery/protocol/deduction/v1/table";
import { admissions } from "./chats.ts";
import { givenToBot, reissued } from "./handover.ts";
import { required } from "./lists.ts";
import { type Choice, halfDay, isNight, type Match, type Seat, type Setup, seatAt, type Turn } from "./match.ts";
import type { MatchEvent } from "./messages.ts";
import { withSeat, withSetup, withTurn } from "./updates.ts";

/** Bounds a view. It is for each chat, so that lines in a hidden one never push public ones out. */
export const MAX_LINES_KEPT = 150;

const NO_CHOICE: Choice = { actions: [], ready: false, sent: 0 };

export function evolve(match: Match, event: MatchEvent): Match {
  const { turn } = match;
  switch (event.type) {
    case "ChoiceMade": {
      const { seat, actions, ready } = event;
      const sent = required(turn.choices[seat]).sent + 1;
      return withTurn(match, { choices: turn.choices.with(seat, { actions, ready, sent }) });
    }
    case "Noted":
      return { ...match, journal: [...match.journal, { entry: required(event.entry), audience: event.audience }] };
    case "LineSaid":
      return said(match, event);
    case "BotTurnPlanned":
      return withTurn(match, {
        botTurns: [...turn.botTurns, required(event.turn)].sort((one, other) => one.afterMs - other.afterMs),
      });
    case "BotTurnTaken":
      return withTurn(match, { botTurns: turn.botTurns.slice(1), botTurnsTaken: turn.botTurnsTaken + 1 });
    case "PowerUsed": {
      const uses = [...seatAt(match, event.seat).uses, { day: turn.step.day, action: event.action }];
      const used = withSeat(match, event.seat, { uses });
      if (isNight(turn.step)) return used;
      const deed = { seat: event.seat, action: event.action, formerHolder: undefined };
      return withTurn(used, { instants: [...turn.instants, deed] });
    }
    case "StepOpened": {
      const step = required(event.step);
      const admitted = { ...match, admittedAtMs: admissions(match, event.atMs) };
      return withTurn(isNight(step) ? withoutShownRoles(admitted) : admitted, {
        step,
        openedAtMs: event.atMs,
        dueAtMs: event.dueAtMs,
        pausedAtMs: undefined,
        isGraceOver: false,
        botTurns: event.botTurns,
        choices: match.seats.map(() => NO_CHOICE),
        instants: [],
        speakers: [],
        heardInSquare: [],
      });
    }
    case "GraceEnded":
      return withTurn(match, { isGraceOver: true });
    case "StepClosed":
      return { ...match, closed: [...match.closed, { step: turn.step, deeds: deedsOf(turn) }] };
    case "MatchStarted":
      return started(match, event);
    case "DeadlineMoved":
      return withTurn(match, { dueAtMs: event.dueAtMs });
    case "MatchPaused":
      return withTurn(match, { pausedAtMs: event.atMs, pauses: turn.pauses + 1 });
    case "MatchResumed": {
      const pausedMs = event.atMs - required(turn.pausedAtMs);
      const [openedAtMs, dueAtMs] = [turn.openedAtMs + pausedMs, turn.dueAtMs + pausedMs];
      return withTurn(match, { pausedAtMs: undefined, openedAtMs, dueAtMs });
    }
    case "HostReplaced":
      return withSetup(match, { hostId: event.hostId });
    case "SeatTakenOver":
      return event.bot ? givenToBot(match, event.seat) : reissued(match, event.seat, event.playerId);
    case "SeatMarked":
      return marked(match, event.seat, event.mark, true);
    case "MarkLifted":
      return marked(match, event.seat, event.mark, false);
    case "PlayerRepented":
      return withSeat(match, event.seat, { repentedAs: event.family });
    case "RoleShown":
      return withSeat(match, event.seat, { shown: event.card });
    case "TokenGiven":
      return withSeat(match, event.seat, { tokens: seatAt(match, event.seat).tokens + 1 });
    case "LoversLinked":
      return { ...match, seats: match.seats.map((seat) => linked(seat, event.seats)) };
    case "NightResolved":
      return { ...match, night: event };
    case "PlayerDied":
      return {
        ...outOfOffice(withSeat(match, event.seat, { alive: false }), event.seat),
        lastUpheaval: halfDay(turn.step),
      };
    case "RoleChanged": {
      const { camp, recruited } = seatAt(match, event.seat);
      const changes = { role: event.role, camp: event.camp, recruited: recruited || event.camp === Camp.SECT };
      const lastUpheaval = camp === event.camp ? match.lastUpheaval : halfDay(turn.step);
      return { ...withSeat(match, event.seat, changes), lastUpheaval };
    }
    case "MayorElected":
      return { ...match, mayor: event.seat };
    case "MotionCarried":
      return { ...match, motions: [...match.motions, { motion: event.motion, day: event.day }] };
    case "MatchEnded":
      return { ...match, end: event };
    case "MatchClosed":
      return match;
  }
}

function started(match: Match, event: MatchStarted): Match {
  const setup: Setup = {
    matchId: event.matchId,
    roomId: event.roomId,
    hostId: event.hostId,
    seed: event.seed,
    pseudos: event.pseudos,
    dealt: event.seats.map((seat) => seat.role),
    houseRules: required(event.houseRules),
    timers: required(event.timers),
    holders: new Map(event.seats.map((seat, id) => [seat.playerId, id])),
    botsPlayed: event.seats.some((seat) => seat.bot),
  };
  return { ...match, setup, seats: event.seats.map(freshSeat) };
}

function freshSeat({ playerId, bot, district, pseudo, role, camp }: DealtSeat, id: number): Seat {
  return {
    id,
    playerId,
    bot,
    leftDead: false,
    district,
    pseudo,
    dealt: role,
    role,
    camp,
    alive: true,
    paralysed: false,
    wounded: false,
    blessed: false,
    absent: false,
    repentedAs: undefined,
    shown: undefined,
    claimed: Family.UNSPECIFIED,
    tokens: 0,
    recruited: camp === Camp.SECT,
    lovers: [],
    uses: [],
  };
}

function said(match: Match, { seat, chat, line, audience }: LineSaid): Match {
  const kept = match.lines[chat].slice(1 - MAX_LINES_KEPT);
  kept.push({ line: required(line), audience });
  const lines = { ...match.lines };
  lines[chat] = kept;
  const { speakers, heardInSquare } = match.turn;
  const heard = withTurn(
    { ...match, lines },
    { speakers: [...speakers, seat], heardInSquare: chat === Chat.SQUARE ? [...heardInSquare, seat] : heardInSquare },
  );
  const claimed = line?.statement?.family ?? Family.UNSPECIFIED;
  return chat === Chat.SQUARE && claimed !== Family.UNSPECIFIED ? withSeat(heard, seat, { claimed }) : heard;
}

function marked(match: Match, id: number, mark: Mark, present: boolean): Match {
  if (mark === Mark.BLESSED) return withSeat(match, id, { blessed: present, tokens: 0 });
  if (mark === Mark.ABSENT) return withSeat(match, id, { absent: present });
  if (mark === Mark.WOUNDED) return withSeat(match, id, { wounded: present });
  return outOfOffice(withSeat(match, id, { paralysed: present }), id);
}

function linked(seat: Seat, couple: readonly number[]): Seat {
  if (!couple.includes(seat.id)) return seat;
  return { ...seat, lovers: [...new Set([...seat.lovers, ...couple.filter((id) => id !== seat.id)])] };
}

export function deedsOf({ instants, choices }: Turn): Deed[] {
  const deeds = [...instants];
  choices.forEach(({ actions, formerHolder }, seat) => {
    for (const action of actions) deeds.push({ seat, action, formerHolder });
  });
  return deeds;
}

function withoutShownRoles(match: Match): Match {
  if (!match.seats.some((seat) => seat.shown)) return match;
  return { ...match, seats: match.seats.map((seat) => ({ ...seat, shown: undefined })) };
}

function outOfOffice(match: Match, id: number): Match {
  return match.mayor === id ? { ...match, mayor: undefined } : match;
}
