import { Attribute } from "@orrery/protocol/battle/v1/cards";
import type { JSX } from "preact";
import { FIGURES } from "./figures/index.ts";
import { coloursOf, Picture, Scenery, type Subject } from "./picture.tsx";
import { Puppet } from "./puppet.tsx";
import { Sketch } from "./sketch.tsx";
import { VIGNETTES } from "./vignettes/index.ts";

const VIGNETTE_CANVAS = "-160 -4 320 144";

/** A Leader's figure or a stop's scene. What nobody has drawn shows its icon. */
export function Portrait({ of: subject }: { of: Subject }): JSX.Element {
  const [figure, vignette] = [FIGURES.get(subject.key), VIGNETTES.get(subject.key)];
  if (!figure && !vignette) return <Picture of={subject} />;
  return (
    <span class="battle-picture" style={coloursOf(subject)}>
      <Scenery seed={subject.key} attribute={subject.attribute ?? Attribute.UNSPECIFIED} />
      {figure && (
        <span class="battle-plinth">
          <Puppet figure={figure} />
        </span>
      )}
      {vignette && <Sketch part="still" shapes={vignette.still} canvas={VIGNETTE_CANVAS} />}
      {vignette && <Sketch part="alive" shapes={vignette.alive} canvas={VIGNETTE_CANVAS} />}
    </span>
  );
}
