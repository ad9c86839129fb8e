import { defineMessages, plural } from "#kit";

export const t = defineMessages({
  en: {
    title: "Where is the hunt?",
    about:
      "Outline a town, a park or a school. It is covered with cells, and each holds a challenge. Nobody has to go there, unless you ask for check-ins.",
    upload: "Upload a map or a route",
    uploadHint:
      "KML, KMZ, GPX or GeoJSON, from My Maps, Google Earth or a walking app. A route becomes a trail, and its pins named places.",
    draw: "Draw it on a street map",
    redraw: "Draw another area",
    cells: (count: number) => plural(count, "cell"),
    across: (length: string) => `each about ${length} across`,
    larger: "Larger cells",
    smaller: "Smaller cells",
    resizeNote: "Names, pins, locks and treasures stay on the same ground when the size changes.",
    cut: (count: number) =>
      `${plural(count, "cell that you set up is", "cells that you set up are")} off this map. Their settings come back if the map covers them again.`,
    liveNote:
      "The cells keep their size now that the world is published. You can redraw the area, and players keep their progress.",
    streetMap: "Show a street map",
    streetMapHint: (host: string) => `Players’ devices then fetch pictures from ${host}.`,
    streetMapOff: "The operator has turned street maps off.",
    drawTitle: "Draw the area",
    drawAbout: "Find your town, then tap the map at each corner. Drag a corner to move it.",
    drawPrompt: "Tap each corner of the area",
    goTo: "Go to a place",
    goToHint: "Paste a map’s link, or a latitude and a longitude.",
    go: "Go",
    noSpot: "No place was found in that. Try the form 48.39, -4.48.",
    locate: "Use my position",
    noPosition: "This device did not give its position.",
    corners: (count: number) => plural(count, "corner"),
    undo: "Undo",
    finish: "Use this area",
    drawing: "Your drawing",
  },
  fr: {
    title: "Où se passe la chasse ?",
    about:
      "Délimitez une ville, un parc ou une école. La zone se couvre de cases, chacune avec son défi. Inutile d’être sur place, sauf si vous demandez des pointages.",
    upload: "Importer une carte ou un parcours",
    uploadHint:
      "KML, KMZ, GPX ou GeoJSON, de My Maps, Google Earth ou d’une appli de randonnée. Un parcours devient un sentier, et ses repères des lieux nommés.",
    draw: "Tracer sur un plan des rues",
    redraw: "Tracer une autre zone",
    cells: (count) => plural(count, "case"),
    across: (length) => `d’environ ${length} de large chacune`,
    larger: "Plus grandes",
    smaller: "Plus petites",
    resizeNote: "Noms, épingles, verrous et trésors restent au même endroit quand la taille change.",
    cut: (count) =>
      `${plural(count, "case que vous avez préparée est", "cases que vous avez préparées sont")} hors de cette carte. Les réglages reviennent si la carte les couvre de nouveau.`,
    liveNote:
      "Le monde étant publié, les cases gardent leur taille. Vous pouvez retracer la zone : les progressions sont conservées.",
    streetMap: "Afficher le plan des rues",
    streetMapHint: (host) => `Les appareils des joueurs chargent alors des images depuis ${host}.`,
    streetMapOff: "Les plans des rues sont désactivés sur ce serveur.",
    drawTitle: "Tracez la zone",
    drawAbout: "Trouvez votre ville, puis touchez la carte à chaque coin. Faites glisser un coin pour le déplacer.",
    drawPrompt: "Touchez chaque coin de la zone",
    goTo: "Aller à un lieu",
    goToHint: "Collez le lien d’une carte, ou une latitude et une longitude.",
    go: "Aller",
    noSpot: "Aucun lieu n’y figure. Essayez la forme 48.39, -4.48.",
    locate: "Utiliser ma position",
    noPosition: "Cet appareil n’a pas donné sa position.",
    corners: (count) => plural(count, "coin"),
    undo: "Retirer le dernier",
    finish: "Garder cette zone",
    drawing: "Votre tracé",
  },
});
