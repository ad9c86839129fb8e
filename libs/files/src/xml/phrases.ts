import { definePhrases } from "@orrery/rules";

export const say = definePhrases(
  {
    damaged: (line: string, fault: string) => `its XML is damaged near line ${line}: ${fault}. Export it again.`,
    cutShort: "its XML stops before its end. Download or export it again.",
    entities: "its XML declares entities, which are never expanded. Export it again without a DOCTYPE.",
    deep: (depth: string) => `its XML is nested more than ${depth} levels deep.`,
    dense: (limit: string) =>
      `its XML has more than ${limit} elements and attributes. Split it, or save it with less detail.`,
  },
  {
    damaged: (line) => `son XML est abîmé vers la ligne ${line}. Exportez-le de nouveau.`,
    cutShort: "son XML s’arrête avant la fin. Téléchargez-le ou exportez-le de nouveau.",
    entities: "son XML déclare des entités, qui ne sont jamais développées. Exportez-le de nouveau sans DOCTYPE.",
    deep: (depth) => `son XML est imbriqué sur plus de ${depth} niveaux.`,
    dense: (limit) =>
      `son XML a plus de ${limit} éléments et attributs. Découpez-le, ou enregistrez-le avec moins de détails.`,
  },
);
