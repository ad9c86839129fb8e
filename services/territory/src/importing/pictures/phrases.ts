import { definePhrases } from "@orrery/rules";

/** Why a picture cannot be used. */
export const ofPicture = definePhrases(
  {
    tooHeavy: (limit: string) => `it weighs more than ${limit} MiB.`,
    tooManyPixels: (width: string, height: string, limit: string) =>
      `it is ${width} × ${height} pixels, and the limit is ${limit} million.`,
    otherFormat: (format: string) => `it is ${format}. Save it as JPEG or PNG.`,
    notAPicture: "it is not a JPEG, PNG, GIF or WebP picture.",
    damaged: "it is damaged or cut short. Open it and save it again.",
  },
  {
    tooHeavy: (limit) => `elle pèse plus de ${limit} Mio.`,
    tooManyPixels: (width, height, limit) =>
      `elle fait ${width} × ${height} pixels, et la limite est de ${limit} millions.`,
    otherFormat: (format) => `elle est au format ${format}. Enregistrez-la en JPEG ou en PNG.`,
    notAPicture: "ce n’est pas une image JPEG, PNG, GIF ou WebP.",
    damaged: "elle est abîmée ou tronquée. Ouvrez-la et enregistrez-la de nouveau.",
  },
);
