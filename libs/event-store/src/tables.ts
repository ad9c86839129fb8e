import type { Generated, Kysely } from "kysely";
import type { Database } from "./database.ts";

/** The tables that every service has in its schema. */
export interface StoreTables {
  head: { position: number; public_sequence: number };
  events: {
    position: number;
    stream: string;
    version: number;
    type: string;
    data: Uint8Array;
    at_ms: number;
    public_sequence: number | null;
    unique_key: string | null;
    traceparent: string | null;
  };
  receipts: { caller: string; command_id: string; body_hash: Uint8Array; answer: Uint8Array; at: Generated<Date> };
  timers: { stream: string; step: string; due_at_ms: number; fire_at_ms: number; set_at_ms: number | null };
  snapshots: { stream: string; version: number; code_hash: string; state: Uint8Array };
  contents: { hash: string; body: Uint8Array };
  projections: {
    generation: Generated<number>;
    name: string;
    version: number;
    is_live: boolean;
    position: Generated<number>;
    touched_at: Generated<Date>;
  };
  cursors: {
    source: string;
    sequence: Generated<number>;
    holder: string;
    held_until: Date;
    by_type: Generated<Record<string, number>>;
    furthest: { sequence: number; mark: string; atMs: number } | null;
    rewinds: Generated<number>;
    rewound_after_ms: number | null;
  };
  starts: { id: Generated<string>; at: Generated<Date> };
  parked_events: { source: string; sequence: number; type: string; data: Uint8Array; at_ms: number; reason: string };
  rule_bundles: {
    hash: string;
    kind: string;
    place: Generated<number>;
    body: Uint8Array;
    signature: Uint8Array;
    is_restored: Generated<boolean>;
  };
  faults: {
    stream: string;
    step: string;
    at_ms: number;
    seat: number | null;
    move: string;
    cause: string;
    outcome: string;
  };
  operator_actions: {
    key: string;
    action_id: string;
    at_ms: number;
    operator_id: string;
    command_id: string;
    method: string;
    facts: Record<string, string>;
  };
  operator_outcomes: { key: string; outcome: string; at_ms: number; facts: Record<string, string> };
  latest_rebuild: {
    is_only: Generated<boolean>;
    state: string;
    task: string;
    done: number;
    total: number;
    at_ms: number;
  };
}

/** The database, or a transaction on it. */
export type Store = Kysely<StoreTables>;
export type StoreDatabase = Database<StoreTables>;
