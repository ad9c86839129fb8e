import { language, orrery } from "#kit";
import { t } from "./messages.ts";

/** Empty without one. */
export function deadlineText(dueAtMs: number): string {
  if (!dueAtMs) return "";
  const parts = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;
  const when = new Date(dueAtMs).toLocaleString(language.value, parts);
  return dueAtMs < orrery.serverNowMs() ? t.wasDue(when) : t.due(when);
}
