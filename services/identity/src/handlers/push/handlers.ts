import { publicUrlSetting, readSettings, switchSetting, textSetting } from "@orrery/process";
import type { PushServiceDefinition } from "@orrery/protocol/identity/v1/push";
import { type Handlers, RefusalError } from "@orrery/runtime";
import type { Identity } from "../tables.ts";
import { attendance } from "./attendance.ts";
import { vapidOf } from "./post.ts";
import { listedOrigins } from "./push-services.ts";
import { addNoticeReactions } from "./reactions.ts";
import { Sender } from "./sender.ts";
import { checkSubscription, exportSubscriptions, subscribe } from "./subscriptions.ts";

/** Push is identity's, so that the statement which ends a session also ends all that its device would be told. */
export function pushHandlers(service: Identity): Handlers<PushServiceDefinition> {
  const settings = readSettings({
    ORRERY_PUSH: switchSetting,
    ORRERY_PUSH_SERVICES: textSetting.optional(),
    ORRERY_PUBLIC_URL: publicUrlSetting.optional(),
  });
  const { ORRERY_PUSH: isOn } = settings;
  const listed = listedOrigins(settings.ORRERY_PUSH_SERVICES);
  const vapid = vapidOf(service, settings.ORRERY_PUBLIC_URL);
  const attend = attendance(service);
  if (isOn) {
    const sender = new Sender(service, vapid, listed);
    addNoticeReactions(service, () => sender.wake());
  }
  service.personalData.add("notifications", { export: (playerId) => exportSubscriptions(service.db, playerId) });

  return {
    async getPushState(_, { sessionId }) {
      const own = service.db.selectFrom("push_subscriptions").select("endpoint").where("session_id", "=", sessionId);
      return { publicKey: isOn ? vapid.publicKey : "", endpoint: (await own.executeTakeFirst())?.endpoint ?? "" };
    },
    subscribe(request, call) {
      if (!isOn) throw new RefusalError("push_off", "Notifications are turned off on this server.");
      checkSubscription(request, listed);
      return service.once(call, (db) => subscribe(db, request, call).then(() => ({})));
    },
    unsubscribe: (_, call) =>
      service.once(call, async (db) => {
        await db.deleteFrom("push_subscriptions").where("session_id", "=", call.sessionId).execute();
        return {};
      }),
    attend: ({ matchId }, call) => attend(matchId, call),
  };
}
