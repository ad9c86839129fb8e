import { ChangeKind, type Entry } from "@orrery/protocol/deduction/v1/journal";
import { Camp, Role } from "@orrery/protocol/deduction/v1/table";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, Icon } from "#kit";
import { Clock } from "../match/clock.tsx";
import { recall, remember } from "../match/memory.ts";
import { t as match } from "../match/messages.ts";
import { usePeek } from "../match/role-card.tsx";
import type { Village } from "../match/village.ts";
import { variantsIn } from "../roles.ts";
import { entryText } from "../story/entry-text.ts";
import { campGoal, campName } from "../words/roles.ts";
import { t } from "./messages.ts";

const RECRUITERS: readonly Role[] = [Role.MENEUR, Role.VAUDOU_LG];
const OATHS = ["same", "changed"] as const;

interface Props {
  readonly village: Village;
  readonly secrets: readonly Entry[];
  onClose(): void;
}

/**
 * One size and one colour for everyone. Where the deck lets camps change, it closes only when the player has said
 * whether theirs did, on two buttons in an order of their own, so that a neighbour learns nothing from the tap.
 */
export function Letter({ village, secrets, onClose }: Props): JSX.Element {
  const { view, table, matchId } = village;
  const { card, allies = [], paralysed } = view.me ?? {};
  const [isShown, toggle] = usePeek(true);
  const [oaths] = useState(() => (Math.random() < 0.5 ? OATHS : OATHS.toReversed()));
  const [hasMisread, setMisread] = useState(false);

  const takesOath = view.prompt && table.deck && variantsIn(table.deck).some(({ role }) => RECRUITERS.includes(role));
  const changes = view.journal.filter(
    ({ fact }) => fact?.$case === "change" && fact.value.kind !== ChangeKind.SURVIVED,
  );
  const hasChanged = changes.length > recall(matchId).sworn;
  const camp = card?.camp ?? Camp.UNSPECIFIED;
  const lines = [
    paralysed && match.paralysed,
    hasChanged && campGoal(camp),
    hasChanged && allies.length > 0 && match.allies(village.names(allies)),
    ...secrets.map((entry) => entryText(entry, village)),
  ].filter(Boolean);

  function swear(oath: (typeof OATHS)[number] | undefined): void {
    if (oath !== (hasChanged ? "changed" : "same")) {
      if (oath) setMisread(true);
      return;
    }
    remember(matchId, { sworn: changes.length });
    onClose();
  }

  return (
    <Dialog title={t.letter} onClose={takesOath ? () => swear(undefined) : onClose}>
      <button type="button" class="lyc-letter small" aria-expanded={isShown} onClick={toggle}>
        <Icon name={isShown ? "eye" : "lock"} />
        {isShown && (takesOath || hasChanged) && <b>{hasChanged ? t.newCamp(campName(camp)) : t.sameCamp}</b>}
        <span>{isShown ? lines.join(" ") || t.noSecret : t.hidden}</span>
      </button>
      {takesOath && (
        <p class="small muted" role="status">
          {hasMisread ? t.misread : t.oath}
        </p>
      )}
      <div class="lyc-onward">
        <Clock view={view} />
        {takesOath ? (
          oaths.map((oath) => (
            <Button key={oath} class="lyc-oath" onClick={() => swear(oath)}>
              {t.oaths[oath]}
            </Button>
          ))
        ) : (
          <Button kind="primary" onClick={onClose}>
            {t.carryOn}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
