import { defineMessages } from "#kit";

export const t = defineMessages({
  en: {
    title: "Notifications on this device",
    about: "For your turn in a slow match, an invitation, or a match found.",
    on: "On",
    off: "Off",
    blocked: "Your browser blocks notifications from this site. Allow them in its settings.",
    unsupported: "This browser has no notifications. On an iPhone, first add this site to the Home Screen.",
    failed: "This browser could not set up notifications.",
    enabled: "Notifications are on. You can turn them off in your account.",
    offerTurn: "Notify me when it is my turn",
    offerFound: "Notify me when a match is found",
    turn: "It is your turn.",
    turnOver: "This turn is over.",
    found: "A match has been found.",
    foundOver: "Your match has begun.",
    invitation: (name: string) => `${name} invites you to play.`,
    invitationOver: "This invitation has ended.",
  },
  fr: {
    title: "Notifications sur cet appareil",
    about: "Pour votre tour dans une partie lente, une invitation ou une partie trouvée.",
    on: "Oui",
    off: "Non",
    blocked: "Votre navigateur bloque les notifications de ce site. Autorisez-les dans ses réglages.",
    unsupported: "Ce navigateur n’a pas de notifications. Sur iPhone, ajoutez d’abord ce site à l’écran d’accueil.",
    failed: "Ce navigateur n’a pas pu activer les notifications.",
    enabled: "Notifications activées. Vous pouvez les couper dans votre compte.",
    offerTurn: "Me prévenir quand c’est à moi",
    offerFound: "Me prévenir quand une partie est trouvée",
    turn: "C’est à vous de jouer.",
    turnOver: "Ce tour est terminé.",
    found: "Une partie a été trouvée.",
    foundOver: "Votre partie a commencé.",
    invitation: (name) => `${name} vous invite à jouer.`,
    invitationOver: "Cette invitation a pris fin.",
  },
});

export const refusals = defineMessages({
  en: {
    push_off: "Notifications are turned off on this server.",
    unknown_push_service: "This server does not send to your browser’s notification service.",
  },
  fr: {
    push_off: "Les notifications sont désactivées sur ce serveur.",
    unknown_push_service: "Ce serveur n’envoie rien au service de notifications de votre navigateur.",
  },
});
