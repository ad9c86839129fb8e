import { defineMessages } from "#kit";

export const t = defineMessages({
  en: {
    title: "Motion controls",
    turnOn: "Turn on motion controls",
    turnOff: "Turn off",
    askAgain: "Ask again",
    states: {
      off: "Steer by moving your phone. What its sensors feel stays on it.",
      asking: "Waiting for the sensors…",
      denied:
        "The browser refused the motion sensors. If it does not ask again, allow them in its settings for this site, or close it and open it again. Touch and keyboard work meanwhile.",
      missing: "No motion sensor answered: this device has none, or they are blocked. Play by touch or keyboard.",
      insecure:
        "Play by touch or keyboard. Over HTTPS you could also tilt and shake your phone, and its screen would stay awake.",
    },
    calibrate: "Calibrate",
    holdComfortably: "Hold your phone as you like to play, then calibrate.",
    holdStill: "Hold still…",
    calibratedForAll: "Calibrated for all games. Do it again if you change position.",
    calibratedForThis: "Calibrated for this game. Do it again if you change position.",
    scope: "Calibrate for",
    allGames: "All games",
    thisGame: "This game",
    sensitivity: "Sensitivity",
    sensitivities: { low: "Low", medium: "Medium", high: "High" },
    more: "More settings",
    still: "Still",
    moving: "Moving",
    shaken: "Shake!",
    tryIt: "Tilt to move the bubble, and shake to see it flash. The three mini-games use these settings.",
  },
  fr: {
    title: "Commandes par mouvement",
    turnOn: "Activer le mouvement",
    turnOff: "Désactiver",
    askAgain: "Redemander",
    states: {
      off: "Jouez en bougeant votre téléphone. Ce que ses capteurs perçoivent y reste.",
      asking: "En attente des capteurs…",
      denied:
        "Le navigateur a refusé les capteurs de mouvement. S’il ne redemande pas, autorisez-les dans ses réglages pour ce site, ou fermez-le puis rouvrez-le. Le tactile et le clavier fonctionnent en attendant.",
      missing:
        "Aucun capteur de mouvement ne répond : cet appareil n’en a pas, ou ils sont bloqués. Jouez au doigt ou au clavier.",
      insecure:
        "Jouez au doigt ou au clavier. En HTTPS, vous pourriez aussi incliner et secouer votre téléphone, et son écran resterait allumé.",
    },
    calibrate: "Calibrer",
    holdComfortably: "Tenez votre téléphone comme pour jouer, puis calibrez.",
    holdStill: "Ne bougez plus…",
    calibratedForAll: "Calibré pour tous les jeux. Recommencez si vous changez de position.",
    calibratedForThis: "Calibré pour ce jeu. Recommencez si vous changez de position.",
    scope: "Calibrer pour",
    allGames: "Tous les jeux",
    thisGame: "Ce jeu",
    sensitivity: "Sensibilité",
    sensitivities: { low: "Faible", medium: "Moyenne", high: "Forte" },
    more: "Autres réglages",
    still: "Immobile",
    moving: "En mouvement",
    shaken: "Secousse !",
    tryIt: "Inclinez pour déplacer la bulle, secouez pour la voir briller. Les trois mini-jeux suivent ces réglages.",
  },
});
