import type { JSX } from "preact";
import { defineMessages } from "#kit";

const t = defineMessages({
  en: { by: "Icons by Lorc, Delapouite and the other artists of", under: "recoloured and set in scenery, under" },
  fr: {
    by: "Icônes de Lorc, Delapouite et des autres artistes de",
    under: "recolorées et mises en scène, sous licence",
  },
});

export function IconCredit(): JSX.Element {
  return (
    <p class="small muted">
      {t.by} <a href="https://game-icons.net/about.html#authors">game-icons.net</a>, {t.under}{" "}
      <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.
    </p>
  );
}
