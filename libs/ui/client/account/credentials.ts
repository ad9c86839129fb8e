import { CredentialServiceDefinition } from "@orrery/protocol/identity/v1/credentials";
import { isRefusal } from "@orrery/sdk";
import { signal } from "@preact/signals";
import { type Command, connect, defineMessages } from "#kit";
import { type CommandOptions, useCommand } from "#kit/net/use-command.ts";

const refusals = defineMessages({
  en: {
    wrong_credentials: "That does not open this account, or it has already been used.",
    attempt_expired: "That took too long, or was already used. Try again.",
    passkey_not_used: "No passkey was used. Try again, or choose another way.",
    passkey_exists: "This device already has a passkey for your account.",
    invalid_passkey: "That passkey cannot be used here. Try another device or another way.",
    too_many_passkeys: "You have ten passkeys. Remove one first.",
    provider_not_found: "This server no longer offers that way to sign in.",
    provider_refused: "The sign-in was cancelled or did not succeed. Try again.",
    provider_unreachable: "That sign-in service is not answering. Try again later.",
    not_linked: "That account is not linked to a player here.",
    already_linked: "You have already linked another account of that service.",
    last_credential: "Add another way to sign in first.",
    credential_not_found: "That was already removed.",
    not_a_guest: "Your account is saved, so just sign in on the other device.",
    rate_limited: "Too many tries. Wait two minutes, then try again.",
  },
  fr: {
    wrong_credentials: "Cela n’ouvre pas ce compte, ou a déjà servi.",
    attempt_expired: "Cette tentative a expiré, ou a déjà servi. Réessayez.",
    passkey_not_used: "Aucune clé d’accès n’a été utilisée. Réessayez, ou choisissez un autre moyen.",
    passkey_exists: "Cet appareil a déjà une clé d’accès pour votre compte.",
    invalid_passkey: "Cette clé d’accès ne convient pas ici. Essayez un autre appareil ou un autre moyen.",
    too_many_passkeys: "Vous avez dix clés d’accès. Retirez-en une d’abord.",
    provider_not_found: "Ce serveur ne propose plus ce moyen de connexion.",
    provider_refused: "La connexion a été annulée ou n’a pas abouti. Réessayez.",
    provider_unreachable: "Ce service de connexion ne répond pas. Réessayez plus tard.",
    not_linked: "Ce compte n’est lié à aucun joueur ici.",
    already_linked: "Vous avez déjà lié un autre compte de ce service.",
    last_credential: "Ajoutez d’abord un autre moyen de connexion.",
    credential_not_found: "C’était déjà retiré.",
    not_a_guest: "Votre compte est enregistré : connectez-vous simplement sur l’autre appareil.",
    rate_limited: "Trop d’essais. Patientez deux minutes, puis réessayez.",
  },
});

export const credentials = connect(CredentialServiceDefinition, refusals);

/** Set while the player is asked to show a credential again. It is told whether they did. */
export const awaitedConfirmation = signal<((isConfirmed: boolean) => void) | undefined>(undefined);

/** Does the work, and once more if the server first wants to see a credential. Undefined if the player shows none. */
export async function onceConfirmed<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!isRefusal(error, "confirmation_required")) throw error;
  }
  const isConfirmed = await new Promise<boolean>((resolve) => {
    awaitedConfirmation.value = resolve;
  });
  awaitedConfirmation.value = undefined;
  return isConfirmed ? work() : undefined;
}

/** A command of several calls, or with a prompt between them. */
export function useSteps<Input, Output>(
  steps: (input: Input) => Promise<Output>,
  options?: CommandOptions,
): Command<Input, Output> {
  return useCommand(steps, refusals, options);
}
