import { gathered } from "@orrery/process";
import {
  type ChatAction,
  type ChatCursor,
  type ChatPage,
  ChatReach,
  ChatReportsServiceDefinition,
  type ChatView,
} from "@orrery/protocol/platform/v1/chat";
import { type Call, RefusalError, type Service, View } from "@orrery/runtime";
import { type SqlBool, sql } from "kysely";
import { chatExpiry, exportPlayer, forgetPlayer, forgetSignedLines, type KeepsSecrets } from "./forgetting.ts";
import type { Grant } from "./grant.ts";
import { moderationHandlers } from "./moderation.ts";
import { Readers } from "./readers.ts";
import { findLine, grantFor, type Latest, pageOf, readBefore, readLatest, readMutes } from "./reading.ts";
import { report } from "./reports.ts";
import type { ChatTables } from "./tables.ts";
import { Ties } from "./ties.ts";
import { mute, post } from "./writing.ts";

/** A player's channels in a scope, as a view of the room or match. It throws a refusal for an outsider. */
export type Access = (scope: string, playerId: string) => View<readonly Grant[]>;

const MAX_REVISIONS_PER_QUERY = 5000;
const MAX_CHATS_PER_QUERY = 100;
const SILENCE: Latest = { revision: 0, rows: [], mutes: [] };
const CLEAN_EVERY_MS = 60 * 60_000;
const FORGET_SIGNED_EVERY_MS = 60_000;
const topicOf = (scope: string): string => `chat ${scope}`;

/** The chats of one service. A scope is a room or a match, and has any number of channels. */
export class Chat {
  readonly #service: Service<ChatTables>;
  readonly #access: Access;
  readonly #ties: Ties;
  readonly #readers = new Readers();
  readonly #revisionOf: (scope: string) => Promise<number | undefined>;
  readonly #latestIn: (scope: string) => Promise<Latest | undefined>;

  // biome-ignore lint/suspicious/noExplicitAny: the service may have any other tables beside the chat's
  constructor(service: Service<any>, access: Access, keepsSecrets: KeepsSecrets = async () => false) {
    this.#service = service;
    const refresh = (scope: string): void => this.refresh(scope);
    this.#ties = new Ties(service, this.#readers, refresh);
    const close = (grants: readonly Grant[]): Grant[] => grants.map((grant) => ({ ...grant, canPost: false }));
    this.#access =
      this.#ties.reach === ChatReach.NOBODY ? (scope, playerId) => access(scope, playerId).map(close) : access;
    const { db } = this.#service;
    this.#revisionOf = gathered(async (scopes: string[]) => {
      const rows = await db
        .selectFrom("chat_scopes")
        .selectAll()
        .where(sql<SqlBool>`scope = any (${scopes})`)
        .execute();
      return new Map(rows.map(({ scope, revision }) => [scope, revision]));
    }, MAX_REVISIONS_PER_QUERY);
    this.#latestIn = gathered((scopes: string[]) => readLatest(db, scopes), MAX_CHATS_PER_QUERY, { isCharged: true });
    service.serve(ChatReportsServiceDefinition, moderationHandlers(db, keepsSecrets, refresh));
    service.every(CLEAN_EVERY_MS, "Forgetting old chats", chatExpiry(db));
    const forgetSigned = async (): Promise<void> => {
      for (const scope of await forgetSignedLines(db, keepsSecrets)) this.refresh(scope);
    };
    service.every(FORGET_SIGNED_EVERY_MS, "Forgetting erased players' signed lines", forgetSigned);
    service.personalData.add("chat", {
      export: (playerId) => exportPlayer(db, playerId),
      forget: async (playerId) => {
        for (const scope of await forgetPlayer(db, playerId)) this.refresh(scope);
        await forgetSigned();
      },
    });
  }

  view(scope: string, playerId: string): View<{ chat: ChatView }> {
    const access = this.#access(scope, playerId);
    const tieChanges = (): number => this.#readers.changesIn(scope);
    const source = {
      topic: topicOf(scope),
      version: async () => ((await this.#revisionOf(scope)) ?? 0) + (await access.source.version()) + tieChanges(),
      read: async () => {
        const { revision, rows, mutes } = (await this.#latestIn(scope)) ?? SILENCE;
        // After the lines, so that none is shown to someone who lost the channel before it was written.
        const audience = await access.source.read();
        const version = revision + audience.version + tieChanges();
        return { version, value: { rows, mutes, audience: audience.value } };
      },
    };
    return View.of(source, async ({ rows, mutes, audience }) => {
      const hears = rows.length > 0 ? await this.#ties.hearingOf(playerId) : () => false;
      const channels = (await access.render(audience)).map((grant) => ({
        channel: grant.channel,
        canPost: grant.canPost,
        signatures: [...(grant.signatures ?? [])],
        latest: pageOf(rows, grant, playerId, mutes, hears),
        reach: this.#ties.reach,
      }));
      return { chat: { channels } };
    }).whileWatched(() => this.#readers.watch(scope, playerId));
  }

  async history(scope: string, playerId: string, cursor: ChatCursor | undefined): Promise<{ page: ChatPage }> {
    const { db } = this.#service;
    const grant = grantFor(await this.#access(scope, playerId).current(), cursor?.channel ?? "");
    const rows = await readBefore(db, await findLine(db, scope, cursor?.beforeLineId ?? "", [grant]));
    return { page: pageOf(rows, grant, playerId, await readMutes(db, scope), await this.#ties.hearingOf(playerId)) };
  }

  /** Posts, mutes or reports, once for each command id. */
  async send(call: Call<object>, scope: string, request: ChatAction | undefined): Promise<object> {
    const { playerId } = call;
    const action = request?.action;
    if (!action) throw new RefusalError("invalid_action", "Say whether to post, mute or report.");
    const grants = await this.#access(scope, playerId).current();
    await this.#service.once(call, async (db) => {
      const writer = { db, scope, playerId, grants };
      if (action.$case === "post") await post(writer, call.newId(), action.value);
      else if (action.$case === "mute") await mute(writer, action.value);
      else await report(writer, action.value.lineId);
      return {};
    });
    this.refresh(scope);
    return {};
  }

  /** Shows a change of audience at once. Without it, watchers see one within two seconds. */
  refresh(scope: string): void {
    this.#service.changed(topicOf(scope));
  }
}
