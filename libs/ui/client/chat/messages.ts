import { defineMessages } from "#kit";

export const t = defineMessages({
  en: {
    write: "Write a message",
    send: "Send",
    signAs: "Sign as",
    earlier: "Earlier messages",
    empty: "Nothing has been said yet.",
    closed: "You cannot write here now.",
    unsigned: "Someone",
    muted: "Muted message",
    options: (name: string) => `Options for the message from ${name}`,
    mute: "Mute",
    unmute: "Unmute",
    report: "Report",
    about: "Muting hides this name’s messages from you alone. A report goes to the people who run this server.",
    reported: "The message has been reported.",
  },
  fr: {
    write: "Écrire un message",
    send: "Envoyer",
    signAs: "Signer",
    earlier: "Messages précédents",
    empty: "Personne n’a encore rien dit.",
    closed: "Vous ne pouvez pas écrire ici pour le moment.",
    unsigned: "Quelqu’un",
    muted: "Message masqué",
    options: (name) => `Options du message de ${name}`,
    mute: "Masquer",
    unmute: "Ne plus masquer",
    report: "Signaler",
    about: "Masquer cache les messages de ce nom, pour vous seulement. Un signalement va aux responsables du serveur.",
    reported: "Le message a été signalé.",
  },
});

/** Give them to `connect`, for the methods that carry the chat. */
export const chatRefusals = defineMessages({
  en: {
    invalid_text: "A message is one line of plain text, 300 characters at most.",
    channel_not_found: "You are no longer in this chat.",
    channel_closed: "You cannot write here now.",
    invalid_signature: "Choose a name to sign with.",
    line_not_found: "This message is gone.",
    cannot_mute: "An unsigned message cannot be muted, but you can report it.",
    too_many_mutes: "You cannot mute any more names here.",
    too_many_reports: "You have sent as many reports as one day allows.",
  },
  fr: {
    invalid_text: "Un message est une ligne de texte simple, de 300 caractères au plus.",
    channel_not_found: "Vous ne faites plus partie de cette discussion.",
    channel_closed: "Vous ne pouvez pas écrire ici pour le moment.",
    invalid_signature: "Choisissez un nom pour signer.",
    line_not_found: "Ce message n’existe plus.",
    cannot_mute: "Un message anonyme ne peut pas être masqué, mais vous pouvez le signaler.",
    too_many_mutes: "Vous ne pouvez plus masquer d’autres noms ici.",
    too_many_reports: "Vous avez atteint le nombre de signalements permis en un jour.",
  },
});
