import { isRefusal } from "@orrery/sdk";
import { language } from "./language.ts";
import { defineMessages, lookUp, type Wording } from "./messages.ts";

const platform = defineMessages({
  en: {
    unavailable: "The server did not answer. Try again in a moment.",
    unauthenticated: "Your session has ended. Sign in again.",
    forbidden: "You are not allowed to do that.",
    password_required: "Save your account first: a guest cannot do that.",
    banned: "This account has been banned from this server.",
    rate_limited: "That is a little too fast. Wait a moment and try again.",
    too_large: "That is too large to send.",
    internal: "Something went wrong on our side. Try again.",
  },
  fr: {
    unavailable: "Le serveur n’a pas répondu. Réessayez dans un instant.",
    unauthenticated: "Votre session a pris fin. Reconnectez-vous.",
    forbidden: "Vous n’avez pas le droit de faire cela.",
    password_required: "Enregistrez d’abord votre compte : un invité ne peut pas faire cela.",
    banned: "Ce compte est banni de ce serveur.",
    rate_limited: "Vous allez un peu trop vite. Patientez un instant, puis réessayez.",
    too_large: "C’est trop volumineux pour être envoyé.",
    internal: "Un problème est survenu de notre côté. Réessayez.",
  },
});

/** A refusal in the player's words. One that has none falls back on the server's English. */
export function explain(error: unknown, refusals?: Wording): string {
  if (!isRefusal(error)) return platform.internal;
  const fallback = language.value === "fr" ? `Le serveur a refusé : ${error.message}` : error.message;
  return lookUp(refusals, error.code) ?? lookUp(platform, error.code) ?? fallback;
}
