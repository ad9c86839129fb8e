import { definePhrases } from "@orrery/rules";

/** Why a picture cannot be used. */
export const ofPicture = definePhrases(
  {
    tooHeavy: (limit: string) => `it weighs more than ${limit} MiB.`,
    tooManyPixels: (width: string, height: string, limit: string) =>
      `it is ${width} × ${height} pixels, and the limit is ${limit} million.`,
    otherFormat: (format: string) => `it is ${format}. Save it as JPEG or PNG.`,
    tooMany: (limit: string) => `it has more than ${limit} pictures. Export one category at a time.`,
    notOnlyShapes: "it is SVG with text, pictures or scripts in it. Save it as PNG.",
    notAPicture: "it is not a JPEG, PNG, GIF, WebP or SVG picture.",
    damaged: "it is damaged or cut short. Open it and save it again.",
  },
  {
    tooHeavy: (limit) => `elle pèse plus de ${limit} Mio.`,
    tooManyPixels: (width, height, limit) =>
      `elle fait ${width} × ${height} pixels, et la limite est de ${limit} millions.`,
    otherFormat: (format) => `elle est au format ${format}. Enregistrez-la en JPEG ou en PNG.`,
    tooMany: (limit) => `il a plus de ${limit} images. Exportez une catégorie à la fois.`,
    notOnlyShapes: "c’est du SVG qui contient du texte, des images ou des scripts. Enregistrez-la en PNG.",
    notAPicture: "ce n’est pas une image JPEG, PNG, GIF, WebP ou SVG.",
    damaged: "elle est abîmée ou tronquée. Ouvrez-la et enregistrez-la de nouveau.",
  },
);
