import type { Attribute, Star } from "@orrery/protocol/battle/v1/cards";
import type { JSX } from "preact";
import { language } from "#kit";
import { starName, starSymbol } from "../../src/shared/stars/index.ts";
import { sayAttribute, starMode } from "../wording.ts";
import { Glyph } from "./glyph.tsx";
import { ATTRIBUTE_ICONS } from "./icons.ts";
import { coloursOf } from "./picture.tsx";

/** Stars are round and attributes are square, so that shape tells Fire from FIRE. */
export function StarMark({ star, named }: { star: Star; named?: boolean }): JSX.Element {
  const name = starName(star, starMode.value, language.value);
  return (
    <span class="battle-mark" title={name}>
      <span class="battle-star" data-mode={starMode.value} style={coloursOf({ star })} aria-hidden="true">
        {starSymbol(star, starMode.value)}
      </span>
      <span class={named ? undefined : "visually-hidden"}>{name}</span>
    </span>
  );
}

export function AttributeMark({ attribute, named }: { attribute: Attribute; named?: boolean }): JSX.Element {
  return (
    <span class="battle-mark" title={sayAttribute(attribute)}>
      <span class="battle-attribute" style={coloursOf({ attribute })}>
        <Glyph icon={ATTRIBUTE_ICONS[attribute]} />
      </span>
      <span class={named ? undefined : "visually-hidden"}>{sayAttribute(attribute)}</span>
    </span>
  );
}

export function AttributePair({ attributes, named }: { attributes: Attribute[]; named?: boolean }): JSX.Element {
  return (
    <span class="battle-pair">
      {attributes.map((attribute) => (
        <AttributeMark key={attribute} attribute={attribute} named={named ?? false} />
      ))}
    </span>
  );
}
