import { ConsoleServiceDefinition } from "@orrery/protocol/console/v1/console";
import { Role } from "@orrery/protocol/platform/v1/options";
import { useEffect } from "preact/hooks";
import { connect, defineMessages, profile, type Remote } from "#kit";

export const refusals = defineMessages({
  en: {
    forbidden: "The console is for this server’s operators.",
    player_not_found: "There is no such player. The account may have been erased.",
    stream_not_found: "No stream has this name.",
    invalid_reason: "Give a reason, of at most 300 characters.",
    invalid_amount: "Give a whole number of coins, from 1 to 1,000,000,000.",
    invalid_text: "Search for at most 200 characters.",
    not_enough_coins: "That would take the balance below zero.",
    balance_too_high: "That would take the balance past its limit.",
    own_account: "You cannot do this to your own account.",
    no_password: "A guest has no password to reset.",
  },
  fr: {
    forbidden: "La console est réservée aux opérateurs de ce serveur.",
    player_not_found: "Ce joueur n’existe pas. Son compte a peut-être été effacé.",
    stream_not_found: "Aucun flux ne porte ce nom.",
    invalid_reason: "Indiquez un motif, de 300 caractères au plus.",
    invalid_amount: "Indiquez un nombre entier de pièces, de 1 à 1 000 000 000.",
    invalid_text: "Cherchez 200 caractères au plus.",
    not_enough_coins: "Le solde passerait sous zéro.",
    balance_too_high: "Le solde dépasserait sa limite.",
    own_account: "Vous ne pouvez pas faire cela à votre propre compte.",
    no_password: "Un invité n’a pas de mot de passe à réinitialiser.",
  },
});

const ASK_AGAIN_MS = 1000;

export const isOperator = (): boolean => profile.value?.roles?.includes(Role.OPERATOR) === true;

/** A new role shows in the profile a few seconds before the gateway knows of it. */
function useOnceAdmitted<Value>(remote: Remote<Value>): Remote<Value> {
  const isEarly = remote.code === "forbidden" && isOperator();
  useEffect(() => {
    const timer = isEarly ? setTimeout(remote.reload, ASK_AGAIN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [remote, isEarly]);
  return isEarly ? { ...remote, problem: undefined } : remote;
}

const hooks = connect(ConsoleServiceDefinition, refusals);

export const operate: typeof hooks = {
  useCommand: hooks.useCommand,
  useView: (name, request) => useOnceAdmitted(hooks.useView(name, request)),
  useQuery: (name, request) => useOnceAdmitted(hooks.useQuery(name, request)),
};
