import { definePhrases } from "@orrery/rules";

export const say = definePhrases(
  {
    line: (number: string) => `line ${number}`,
    named: (name: string, line: string) => `${name}, ${line}`,
    inFile: (file: string, place: string) => `${file}, ${place}`,
    onlyLink:
      "it only links to a map on the web, which is never fetched. In Google My Maps, export it again with “Keep data up to date” unticked. In Google Earth, copy the places out of the link into a folder, and save that.",
    link: "it is a link to another map, which is never fetched",
    overlay: "it is a picture laid over the map",
    onlyAddress: "it has an address and no position. Move its pin a little, and export the map again",
    noPosition: "it has no point, line or polygon",
    badCoordinates: (text: string) => `${text} is not a longitude and a latitude, written with decimal points`,
    description: "its description is not read. Write what players should read on its cell",
    routeBesideTrack: "the track is followed in its place, and its named points are kept",
    shortTrack: "it has fewer than two points",
    damagedKmz: "the KMZ archive is damaged. Export it again, or as KML.",
    largeKmz: "the KMZ archive is too large once unpacked. Export only the layer that you need.",
  },
  {
    line: (number) => `ligne ${number}`,
    named: (name, line) => `${name}, ${line}`,
    inFile: (file, place) => `${file}, ${place}`,
    onlyLink:
      "il ne fait que pointer vers une carte en ligne, qui n’est jamais téléchargée. Dans Google My Maps, exportez-la de nouveau sans cocher la mise à jour des données. Dans Google Earth, copiez les lieux du lien dans un dossier, et enregistrez celui-ci.",
    link: "c’est un lien vers une autre carte, qui n’est jamais téléchargée",
    overlay: "c’est une image posée sur la carte",
    onlyAddress: "il a une adresse, mais pas de position. Déplacez un peu son repère, et exportez de nouveau la carte",
    noPosition: "il n’a ni point, ni ligne, ni polygone",
    badCoordinates: (text) => `${text} n’est pas une longitude et une latitude, écrites avec des points décimaux`,
    description: "sa description n’est pas lue. Écrivez sur sa case ce que les joueurs doivent lire",
    routeBesideTrack: "la trace est suivie à sa place, et ses points nommés sont gardés",
    shortTrack: "il a moins de deux points",
    damagedKmz: "l’archive KMZ est abîmée. Exportez-la de nouveau, ou en KML.",
    largeKmz: "l’archive KMZ est trop grosse une fois décompressée. N’exportez que le calque utile.",
  },
);
