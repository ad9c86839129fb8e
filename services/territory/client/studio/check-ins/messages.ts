import { CheckInKind, CheckInWay } from "@orrery/protocol/territory/v1/check_in";
import { defineMessages, plural } from "#kit";

export const kindNames = defineMessages<Record<CheckInKind, string>>({
  en: {
    [CheckInKind.UNSPECIFIED]: "None",
    [CheckInKind.POSITION]: "By position",
    [CheckInKind.CODE]: "By a printed code",
  },
  fr: {
    [CheckInKind.UNSPECIFIED]: "Aucun",
    [CheckInKind.POSITION]: "Par la position",
    [CheckInKind.CODE]: "Par un code imprimé",
  },
});

export const wayNames = defineMessages<Record<CheckInWay, string>>({
  en: {
    [CheckInWay.UNSPECIFIED]: "Not yet",
    [CheckInWay.POSITION]: "Checked in by position",
    [CheckInWay.CODE]: "Checked in with the code",
    [CheckInWay.ORGANISER]: "You let them past",
  },
  fr: {
    [CheckInWay.UNSPECIFIED]: "Pas encore",
    [CheckInWay.POSITION]: "Pointage par la position",
    [CheckInWay.CODE]: "Pointage avec le code",
    [CheckInWay.ORGANISER]: "Vous avez laissé passer",
  },
});

export const t = defineMessages({
  en: {
    checkIn: "Check-in",
    checkIns: "Check-ins",
    anywhere: "It can be played from anywhere.",
    byPosition: "The phone judges it, and allows for a poor fix. No position is sent.",
    byCode: "Players scan or type the code on a sheet that you post there.",
    needsHttps: "This server’s address is not HTTPS, so phones will not give their position. Printed codes work.",
    radius: "How close",
    wholeCell: "Anywhere on the cell",
    within: (length: string) => `Within ${length} of the spot`,
    moveSpot: "Move the spot",
    promptSpot: "Tap the spot where players must stand",
    code: "Its code",
    spareCode: "A code to give anyone whose phone fails",
    renew: "New code",
    renewWarning: "Once you publish, sheets with the present code stop working. Those who have checked in stay so.",
    about: "Take the hunt outdoors: a cell with a check-in is played only on the spot.",
    count: (count: number) => `${plural(count, "cell asks", "cells ask")} for a check-in.`,
    forNamed: (count: number) =>
      `Add one to ${count === 1 ? "the named place" : `the ${count} named places`} with none`,
    sheet: "Print the codes",
    sheetTitle: "Check-in codes",
    print: "Print",
    unpublished: "Publish the hunt before the outing: new codes work only once it is published.",
    noCheckIns: "No cell asks for a check-in yet. Add one under Cells.",
    qr: (name: string) => `QR code of ${name}`,
    instructions: "Scan this in the game or with your camera, or type the code.",
    ownList: "For the organiser only",
    ownListAbout: "Keep this page with you. A cell’s code lets a player past its check-in, even with no signal.",
    place: "Place",
    codeColumn: "Code",
    completed: "Completed before it asked",
    letPast: "Let past",
    letPastAt: (name: string) => `Let past: ${name}`,
    letPastAll: "Let past all of them",
    letPastAllWarning: "This player will be able to play every cell from anywhere. It cannot be undone.",
    readOut: "If they have no signal, read them the code.",
  },
  fr: {
    checkIn: "Pointage",
    checkIns: "Pointages",
    anywhere: "On peut y jouer de n’importe où.",
    byPosition: "Le téléphone en juge, en tenant compte de son imprécision. Aucune position n’est envoyée.",
    byCode: "On scanne ou on tape le code d’une feuille que vous affichez sur place.",
    needsHttps:
      "L’adresse de ce serveur n’est pas en HTTPS : les téléphones ne donneront pas leur position. Les codes imprimés fonctionnent.",
    radius: "À quelle distance",
    wholeCell: "N’importe où sur la case",
    within: (length) => `À moins de ${length} du point`,
    moveSpot: "Déplacer le point",
    promptSpot: "Touchez le point où il faut se tenir",
    code: "Son code",
    spareCode: "Un code à donner si un téléphone échoue",
    renew: "Nouveau code",
    renewWarning:
      "Après publication, les feuilles au code actuel ne fonctionneront plus. Les pointages déjà faits restent acquis.",
    about: "Emmenez la chasse dehors : une case avec pointage ne se joue que sur place.",
    count: (count) => `${plural(count, "case demande", "cases demandent")} un pointage.`,
    forNamed: (count) =>
      count === 1
        ? "En ajouter un au lieu nommé qui n’en a pas"
        : `En ajouter aux ${count} lieux nommés qui n’en ont pas`,
    sheet: "Imprimer les codes",
    sheetTitle: "Codes de pointage",
    print: "Imprimer",
    unpublished: "Publiez la chasse avant la sortie : les nouveaux codes ne fonctionnent qu’une fois publiés.",
    noCheckIns: "Aucune case ne demande de pointage. Ajoutez-en un à l’étape Cases.",
    qr: (name) => `QR code de ${name}`,
    instructions: "Scannez ceci dans le jeu ou avec l’appareil photo, ou tapez le code.",
    ownList: "Pour la personne qui organise",
    ownListAbout: "Gardez cette page avec vous. Le code d’une case permet de passer son pointage, même sans réseau.",
    place: "Lieu",
    codeColumn: "Code",
    completed: "Réussie avant le pointage",
    letPast: "Laisser passer",
    letPastAt: (name) => `Laisser passer : ${name}`,
    letPastAll: "Laisser passer partout",
    letPastAllWarning: "Cette personne pourra jouer toutes les cases de n’importe où. C’est définitif.",
    readOut: "Sans réseau, dictez-lui le code.",
  },
});
