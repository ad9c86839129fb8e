import type * as Api from "@orrery/protocol/deduction/v1/deduction";
import * as Log from "@orrery/protocol/deduction/v1/events";
import type { Entry } from "@orrery/protocol/deduction/v1/journal";
import { HostReplaced, MatchClosed, SeatTakenOver } from "@orrery/protocol/platform/v1/match";
import type { MessageOf } from "@orrery/rules";

export const MATCH_EVENTS = {
  MatchStarted: Log.MatchStarted,
  StepOpened: Log.StepOpened,
  BotTurnPlanned: Log.BotTurnPlanned,
  BotTurnTaken: Log.BotTurnTaken,
  ChoiceMade: Log.ChoiceMade,
  LineSaid: Log.LineSaid,
  GraceEnded: Log.GraceEnded,
  StepClosed: Log.StepClosed,
  DeadlineMoved: Log.DeadlineMoved,
  MatchPaused: Log.MatchPaused,
  MatchResumed: Log.MatchResumed,
  PowerUsed: Log.PowerUsed,
  SeatMarked: Log.SeatMarked,
  MarkLifted: Log.MarkLifted,
  PlayerRepented: Log.PlayerRepented,
  RoleShown: Log.RoleShown,
  TokenGiven: Log.TokenGiven,
  LoversLinked: Log.LoversLinked,
  NightResolved: Log.NightResolved,
  PlayerDied: Log.PlayerDied,
  RoleChanged: Log.RoleChanged,
  MayorElected: Log.MayorElected,
  MotionCarried: Log.MotionCarried,
  Noted: Log.Noted,
  MatchEnded: Log.MatchEnded,
  SeatTakenOver,
  HostReplaced,
  MatchClosed,
};

export type MatchEvent = MessageOf<typeof MATCH_EVENTS>;

export type Fact = NonNullable<Entry["fact"]>;

type Request<Type extends string, Fields> = { readonly type: Type } & Omit<Fields, "matchId">;

/** What a seat does, whether a person or a bot holds it. */
export type Move =
  Request<"Choose", Api.ChooseRequest> | Request<"UsePower", Api.UsePowerRequest> | Request<"Say", Api.SayRequest>;

export type HostOrder =
  | Request<"PauseMatch", Api.PauseMatchRequest>
  | Request<"ResumeMatch", Api.ResumeMatchRequest>
  | Request<"ExtendStep", Api.ExtendStepRequest>
  | Request<"CloseStep", Api.CloseStepRequest>;

/** `playerId` is the caller, as their token says. */
export type MatchCommand = (Move | HostOrder) & { readonly playerId: string };
