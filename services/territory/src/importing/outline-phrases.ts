import { definePhrases } from "@orrery/rules";

export const say = definePhrases(
  {
    outline: "the outline",
    feature: (number: string) => `feature ${number}`,
    geometry: (number: string) => `geometry ${number}`,
    part: (number: string) => `part ${number}`,
    within: (whole: string, part: string) => `${whole}, ${part}`,
    more: (count: string) => `${count} more`,
    isLine: "it is a line, which encloses no area",
    noGeometry: "it has no GeoJSON geometry",
    fewCorners: "it has fewer than three corners",
    notPairs: "its coordinates are not all pairs of numbers",
    unnamedPoint: "it is a point without a usable name",
    pointOutside: (name: string) => `the point "${name}" is on none of the cells`,
    tooManyPoints: (limit: string) => `the limit is ${limit} named points`,
    tooManyToList: "they are too many to list",
    advice: "Export it as GeoJSON, in WGS 84 (EPSG:4326).",
    otherJson: (format: string) => `it is ${format}. Export it again as GeoJSON.`,
    isQuiz: "it is not GeoJSON. For questions, use `orrery import quiz`.",
    tooDeep: (limit: string) => `its collections are nested more than ${limit} deep.`,
    noPolygon: "it holds no polygon, so there is no area to cover.",
    tooManyPolygons: (count: string, limit: string) => `it has ${count} polygons, and the limit is ${limit}.`,
    position: (where: string, numbers: string) => `${where} has the position [${numbers}]`,
    projected: (system: string, found: string) =>
      `its coordinates are projected${system}, not longitude and latitude: ${found}. Export it again in WGS 84 (EPSG:4326).`,
    swapped: (found: string) =>
      `${found}, whose latitude is past 90. Longitude and latitude look swapped: GeoJSON puts longitude first.`,
    stray: (found: string) => `${found}, which is not a longitude and a latitude as the others are.`,
    about: (count: string) => `about ${count}`,
    tooManyCells: (resolution: string, count: string, limit: string, fits: string) =>
      `at resolution ${resolution} it would have ${count} cells, and the limit is ${limit}. Use resolution ${fits} or lower, or leave it to be chosen.`,
    tooThin: (resolution: string) =>
      `it is too long and thin, or overlaps itself too much, for resolution ${resolution}. Use a lower one, or leave it to be chosen.`,
  },
  {
    outline: "le contour",
    feature: (number) => `objet ${number}`,
    geometry: (number) => `géométrie ${number}`,
    part: (number) => `partie ${number}`,
    within: (whole, part) => `${whole}, ${part}`,
    more: (count) => `${count} autres`,
    isLine: "c’est une ligne, qui n’entoure aucune surface",
    noGeometry: "il n’a pas de géométrie GeoJSON",
    fewCorners: "il a moins de trois sommets",
    notPairs: "ses coordonnées ne sont pas toutes des paires de nombres",
    unnamedPoint: "c’est un point sans nom utilisable",
    pointOutside: (name) => `le point "${name}" n’est sur aucune case`,
    tooManyPoints: (limit) => `la limite est de ${limit} points nommés`,
    tooManyToList: "ils sont trop nombreux pour être listés",
    advice: "Exportez-le en GeoJSON, en WGS 84 (EPSG:4326).",
    otherJson: (format) => `c’est du ${format}. Exportez-le en GeoJSON.`,
    isQuiz: "ce n’est pas du GeoJSON, mais sans doute des questions.",
    tooDeep: (limit) => `ses collections sont imbriquées sur plus de ${limit} niveaux.`,
    noPolygon: "il ne contient aucun polygone, donc aucune surface à couvrir.",
    tooManyPolygons: (count, limit) => `il a ${count} polygones, et la limite est de ${limit}.`,
    position: (where, numbers) => `${where} a la position [${numbers}]`,
    projected: (system, found) =>
      `ses coordonnées sont projetées${system}, et non en longitude et latitude : ${found}. Exportez-le en WGS 84 (EPSG:4326).`,
    swapped: (found) =>
      `${found}, dont la latitude dépasse 90. Longitude et latitude semblent inversées : GeoJSON commence par la longitude.`,
    stray: (found) => `${found}, qui n’est pas en longitude et latitude comme les autres.`,
    about: (count) => `environ ${count}`,
    tooManyCells: (resolution, count, limit, fits) =>
      `à la résolution ${resolution}, il aurait ${count} cases, et la limite est de ${limit}. Prenez au plus la résolution ${fits}, ou laissez-la automatique.`,
    tooThin: (resolution) =>
      `il est trop étiré, ou se recouvre trop, pour la résolution ${resolution}. Baissez-la, ou laissez-la automatique.`,
  },
);
