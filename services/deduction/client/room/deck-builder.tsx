import type { RoleFacts } from "@orrery/protocol/deduction/v1/deduction";
import { Camp, type Role } from "@orrery/protocol/deduction/v1/table";
import type { JSX } from "preact";
import { Button } from "#kit";
import { CampChip, Medal } from "../art/card-face.tsx";
import { valuesOf } from "../enums.ts";
import { roleAbout, roleName } from "../words/roles.ts";
import { t } from "./messages.ts";

export const MAX_SEATS = 24;

interface Props {
  readonly roles: readonly RoleFacts[];
  readonly deck: readonly Role[];
  onChange(deck: Role[]): void;
}

export function DeckBuilder({ roles, deck, onChange }: Props): JSX.Element {
  const countOf = (role: Role): number => deck.filter((each) => each === role).length;
  return (
    <>
      {valuesOf(Camp).map((camp) => {
        const own = roles.filter((facts) => facts.dealt && facts.camp === camp);
        return (
          <div key={camp} class="lyc-builder">
            <h3>
              <CampChip camp={camp} count={own.reduce((sum, { role }) => sum + countOf(role), 0)} />
            </h3>
            {own.map(({ role, family }) => (
              <div key={role} class="lyc-builder-role" data-dealt={countOf(role) > 0}>
                <details>
                  <summary>
                    <Medal card={{ family, camp }} /> {roleName(role)}
                  </summary>
                  <p class="small muted">{roleAbout(role)}</p>
                </details>
                <Button
                  kind="quiet"
                  icon="minus"
                  label={t.remove(roleName(role))}
                  // An empty deck would stand for the preset's.
                  disabled={countOf(role) === 0 || deck.length === 1}
                  onClick={() => onChange(deck.toSpliced(deck.indexOf(role), 1))}
                />
                <b>{countOf(role)}</b>
                <Button
                  kind="quiet"
                  icon="plus"
                  label={t.add(roleName(role))}
                  disabled={deck.length >= MAX_SEATS}
                  onClick={() => onChange([...deck, role])}
                />
              </div>
            ))}
          </div>
        );
      })}
    </>
  );
}
