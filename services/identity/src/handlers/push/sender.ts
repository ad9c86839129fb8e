import { sql } from "kysely";
import type { Identity } from "../tables.ts";
import { DAY_MS, inOrder, NOTICES_TOPIC, PAUSE_MS } from "./notices.ts";
import { preparePost, type Vapid } from "./post.ts";
import { isPushService, replacesQuietly } from "./push-services.ts";
import type { Subject } from "./tables.ts";

const MAX_POSTS_AT_ONCE = 50;
/** Each wait is four times the last, so the last try comes after about half an hour. */
const MAX_TRIES = 6;
/** A push holds 4 kB. With more open than this, the device is asked to close none. */
const MAX_OPEN_TAGS = 40;

interface Due {
  session_id: string;
  tag: string;
  player_id: string;
  subject: Subject;
  expires_at_ms: number;
  send_at_ms: number;
  tries: number;
  is_over: boolean;
  endpoint: string;
  p256dh: string;
  auth: string;
  from_name: string | null;
  open_tags: string[];
}

/** Sleeps until a notice is due. Any replica may send it, and one that has claimed it is the only one that does. */
export class Sender {
  readonly #service: Identity;
  readonly #vapid: Vapid;
  readonly #listed: readonly string[];
  readonly #loop: { wake(inMs: number): void };
  #hasPaused = false;
  #sweptAtMs = 0;

  constructor(service: Identity, vapid: Vapid, listed: readonly string[]) {
    this.#service = service;
    this.#vapid = vapid;
    this.#listed = listed;
    this.#loop = service.every(DAY_MS, "Sending notifications", () =>
      this.#round().catch((error) => {
        this.wake();
        throw error;
      }),
    );
    service.onChanged((topic) => topic.startsWith(NOTICES_TOPIC) && this.wake());
  }

  wake(): void {
    this.#loop.wake(PAUSE_MS);
  }

  async #round(): Promise<void> {
    // After a start, pages have yet to say what they show, and the events that were missed have yet to be handled.
    if (!this.#hasPaused) {
      this.#hasPaused = true;
      return this.wake();
    }
    const { db } = this.#service;
    const nowMs = Date.now();
    const { rows } = await sql<Due>`
      select notice.*, endpoint, p256dh, auth,
        (select display_name from players where id = notice.subject ->> 'fromPlayerId') as from_name,
        array(select tag from notices where session_id = notice.session_id and not is_over and expires_at_ms > ${nowMs}) as open_tags
      from notices notice join push_subscriptions using (session_id)
      where send_at_ms is not null order by send_at_ms limit ${MAX_POSTS_AT_ONCE}`.execute(db);
    const sent = await Promise.allSettled(rows.filter((row) => row.send_at_ms <= nowMs).map((row) => this.#send(row)));
    for (const result of sent) if (result.status === "rejected") throw result.reason;
    if (rows[0]) this.#loop.wake(rows[0].send_at_ms - Date.now());
    if (nowMs - this.#sweptAtMs < DAY_MS) return;
    // A paused match keeps its turn past the deadline, and must not be told of it again.
    await db
      .deleteFrom("notices")
      .where(inOrder(sql`expires_at_ms < ${nowMs - 2 * DAY_MS}`))
      .execute();
    this.#sweptAtMs = nowMs;
  }

  async #send(due: Due): Promise<void> {
    const { db, log } = this.#service;
    const { session_id, tag, endpoint, is_over: isOver, expires_at_ms: expiresAtMs, open_tags, tries } = due;
    const notice = db.updateTable("notices").where("session_id", "=", session_id).where("tag", "=", tag);
    const unsent = notice.where("send_at_ms", "=", due.send_at_ms).where("is_over", "=", isOver);
    if (expiresAtMs <= Date.now() || !isPushService(endpoint, this.#listed) || (isOver && !replacesQuietly(endpoint)))
      return void (await unsent.set({ send_at_ms: null }).execute());

    const openTags = open_tags.length > MAX_OPEN_TAGS ? undefined : open_tags;
    const message = { ...due.subject, fromName: due.from_name ?? undefined, tag, isOver, expiresAtMs, openTags };
    const post = await preparePost(this.#vapid, due, message);
    // Claimed at the last moment, and before the post: a crash between the two loses a push, and never repeats one.
    const claim = await unsent.set({ send_at_ms: null, is_shown: !isOver, tries: tries + 1 }).executeTakeFirstOrThrow();
    if (claim.numUpdatedRows === 0n) return;
    const { verdict, cause } = await post();
    if (verdict === "taken") return;
    log[verdict === "gone" ? "info" : "warn"]({ host: new URL(endpoint).host, cause }, "a push was not taken");
    if (verdict === "gone") await db.deleteFrom("push_subscriptions").where("endpoint", "=", endpoint).execute();
    if (verdict !== "later" || tries + 1 >= MAX_TRIES) return;
    await notice
      .set({ send_at_ms: Date.now() + PAUSE_MS * 4 ** tries })
      .where("send_at_ms", "is", null)
      .where("tries", "=", tries + 1)
      // A visit since the claim has cleared it.
      .where("is_shown", "=", !isOver)
      .execute();
    this.#service.changed(NOTICES_TOPIC + due.player_id);
  }
}
