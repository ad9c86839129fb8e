import { IdentityServiceDefinition } from "@orrery/protocol/identity/v1/identity";
import { signal } from "@preact/signals";
import { connect, defineMessages } from "#kit";

export const identityRefusals = defineMessages({
  en: {
    wrong_credentials: "That username and password do not match.",
    invalid_name: "Choose a name of 1 to 32 characters, with at least one that shows and no hidden control marks.",
    invalid_username: "A username is 3 to 32 letters or digits. After the first, it may also hold . _ and -",
    invalid_password: "A password needs 8 to 256 characters.",
    username_taken: "That username is taken. Try another.",
    already_has_password: "This account already has a password.",
    no_password: "This account has no password yet.",
    session_not_found: "That device was already signed out.",
    avatar_not_owned: "You do not own that avatar yet.",
    rate_limited: "Too many tries. Wait two minutes, then try again.",
  },
  fr: {
    wrong_credentials: "Cet identifiant et ce mot de passe ne correspondent pas.",
    invalid_name: "Choisissez un nom de 1 à 32 caractères, dont un au moins est visible, sans caractère de contrôle.",
    invalid_username: "Un identifiant compte 3 à 32 lettres ou chiffres. Après le premier, il accepte aussi . _ et -",
    invalid_password: "Un mot de passe compte de 8 à 256 caractères.",
    username_taken: "Cet identifiant est déjà pris. Essayez-en un autre.",
    already_has_password: "Ce compte a déjà un mot de passe.",
    no_password: "Ce compte n’a pas encore de mot de passe.",
    session_not_found: "Cet appareil était déjà déconnecté.",
    avatar_not_owned: "Vous ne possédez pas encore cet avatar.",
    rate_limited: "Trop d’essais. Patientez deux minutes, puis réessayez.",
  },
});

export const identity = connect(IdentityServiceDefinition, identityRefusals);

/** Counts what this device did to the list of sessions, which is not a live view. */
export const sessionChanges = signal(0);
