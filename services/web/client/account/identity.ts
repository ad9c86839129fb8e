import { IdentityServiceDefinition } from "@orrery/protocol/identity/v1/identity";
import { signal } from "@preact/signals";
import { connect, defineMessages } from "#kit";

const refusals = defineMessages({
  en: {
    wrong_credentials: "That username and password do not match.",
  },
  fr: {
    wrong_credentials: "Cet identifiant et ce mot de passe ne correspondent pas.",
  },
});

export const identity = connect(IdentityServiceDefinition, refusals);

/** Counts what this device did to the list of sessions, which is not a live view. */
export const sessionChanges = signal(0);
