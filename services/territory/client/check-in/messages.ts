import { defineMessages, language } from "#kit";

export function lengthInWords(metres: number): string {
  const [length, unit] = metres < 1000 ? [metres, "meter"] : [metres / 1000, "kilometer"];
  return length.toLocaleString(language.value, { style: "unit", unit, maximumSignificantDigits: 2 });
}

export const t = defineMessages({
  en: {
    title: "Check in",
    goThere: "Go there to play",
    findCode: "Find its code to play",
    privacy: "Your phone checks where you are by itself. Your position is never sent or stored.",
    codeAbout: "A sheet with a QR code is posted at this place.",
    locate: "Check my position",
    stop: "Stop",
    locating: "Looking for your position…",
    away: (length: string, eighth: number) =>
      `${length} to the ${["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"][eighth]}`,
    keepWalking: "Keep this open as you walk. It checks you in when you arrive.",
    unsure: (length: string) =>
      `Your phone only knows where you are to within ${length}. Move into the open, and turn on precise location.`,
    noFix: "No position yet. Move into the open, and check that location is on.",
    denied:
      "This page may not use your position. Allow it in your browser’s settings, or ask your organiser for the code.",
    insecure: "A phone gives its position only over HTTPS. Ask your organiser for the code.",
    useCode: "I have a code",
    scan: "Scan the code",
    viewfinder: "The camera’s picture",
    aim: "Point the camera at the QR code.",
    cameraDenied: "This page may not use the camera. Use your phone’s camera app, or type the code.",
    noCamera: "The camera is not available here. Use your phone’s camera app, or type the code.",
    code: "Code",
    orType: "Or type the code",
    submit: "Check in",
    notACode: "A code has 8 letters and digits, with no 0, 1, I, L or O.",
    otherQr: "That QR code is not one of this hunt’s.",
    wrongCode: "That is not the code of this place.",
    otherPlace: (name: string) => `That is the code of another place: ${name}.`,
    sending: "Checking you in…",
    done: (name: string) => `Checked in: ${name}`,
    refused: "Your check-in was not accepted. The organiser may have changed it.",
    skip: "Skip, in this preview",
    noHunt: "This is a check-in for a hunt. Open the hunt where you play it, choose this place, and type its code:",
    hunts: "Your hunts",
  },
  fr: {
    title: "Pointage",
    goThere: "Allez sur place pour jouer",
    findCode: "Trouvez son code pour jouer",
    privacy: "Votre téléphone vérifie seul où vous êtes. Votre position n’est jamais envoyée ni enregistrée.",
    codeAbout: "Une feuille avec un QR code est affichée à cet endroit.",
    locate: "Vérifier ma position",
    stop: "Arrêter",
    locating: "Recherche de votre position…",
    away: (length, eighth) =>
      `À ${length} vers ${["le nord", "le nord-est", "l’est", "le sud-est", "le sud", "le sud-ouest", "l’ouest", "le nord-ouest"][eighth]}`,
    keepWalking: "Gardez cet écran ouvert en marchant. Le pointage se fait à votre arrivée.",
    unsure: (length) =>
      `Votre téléphone ne vous situe qu’à ${length} près. Placez-vous à découvert, et activez la position exacte.`,
    noFix: "Pas encore de position. Placez-vous à découvert, et vérifiez que la localisation est activée.",
    denied:
      "Cette page n’a pas accès à votre position. Autorisez-la dans les réglages du navigateur, ou demandez le code à la personne qui organise.",
    insecure: "Un téléphone ne donne sa position qu’en HTTPS. Demandez le code à la personne qui organise.",
    useCode: "J’ai un code",
    scan: "Scanner le code",
    viewfinder: "L’image de la caméra",
    aim: "Visez le QR code avec la caméra.",
    cameraDenied: "Cette page n’a pas accès à la caméra. Utilisez l’appareil photo du téléphone, ou tapez le code.",
    noCamera: "La caméra n’est pas disponible ici. Utilisez l’appareil photo du téléphone, ou tapez le code.",
    code: "Code",
    orType: "Ou tapez le code",
    submit: "Pointer",
    notACode: "Un code a 8 lettres et chiffres, sans 0, 1, I, L ni O.",
    otherQr: "Ce QR code n’est pas l’un de ceux de cette chasse.",
    wrongCode: "Ce n’est pas le code de ce lieu.",
    otherPlace: (name) => `C’est le code d’un autre lieu : ${name}.`,
    sending: "Pointage en cours…",
    done: (name) => `Pointage réussi : ${name}`,
    refused: "Votre pointage n’a pas été accepté. Il a peut-être été modifié.",
    skip: "Passer, dans cet aperçu",
    noHunt: "Ceci est le pointage d’une chasse. Ouvrez-la là où vous y jouez, choisissez ce lieu, et tapez son code :",
    hunts: "Vos chasses",
  },
});
