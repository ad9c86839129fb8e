import type { Generated } from "kysely";

/** What a push says. The device finds the words, in its player's language. */
export type Subject =
  | { readonly kind: "turn" | "found"; readonly game: string; readonly matchId: string }
  | { readonly kind: "invitation"; readonly game: string; readonly code: string; readonly fromPlayerId: string }
  | {
      readonly kind: "party";
      readonly game: string;
      readonly partyIds: readonly string[];
      readonly fromPlayerId: string;
    };

export interface PushTables {
  push_subscriptions: {
    session_id: string;
    player_id: string;
    endpoint: string;
    p256dh: string;
    auth: string;
    added_at: Generated<Date>;
  };
  /** What one device is to be told, or has been. It goes with its subscription, and that with its session. */
  notices: {
    session_id: string;
    /** A later notice with the same tag takes its place, at the push service and on the device. */
    tag: string;
    player_id: string;
    turn: number;
    subject: Subject;
    expires_at_ms: number;
    /** Null once it has been sent or seen. */
    send_at_ms: number | null;
    tries: Generated<number>;
    /** The device may be showing a notification with this tag. */
    is_shown: Generated<boolean>;
    /** All that is left to do is to replace that notification. */
    is_over: Generated<boolean>;
  };
}

export const pushMigration = `
  create table push_subscriptions (
    session_id text primary key references sessions on delete cascade,
    player_id text not null,
    endpoint text not null unique,
    p256dh text not null,
    auth text not null,
    added_at timestamptz not null default clock_timestamp()
  );
  create index on push_subscriptions (player_id);
  create table notices (
    session_id text references push_subscriptions on delete cascade,
    tag text,
    player_id text not null,
    turn integer not null,
    subject jsonb not null,
    expires_at_ms bigint not null,
    send_at_ms bigint,
    tries integer not null default 0,
    is_shown boolean not null default false,
    is_over boolean not null default false,
    primary key (session_id, tag)
  );
  create index on notices (tag);
  create index on notices (player_id);
  create index on notices (send_at_ms) where send_at_ms is not null;`;
