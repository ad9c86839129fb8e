import type { JSX } from "preact";
import { defineMessages } from "#kit";
import { ActionList } from "./action-list.tsx";
import { operate } from "./console.ts";
import { Frame } from "./frame.tsx";

const t = defineMessages({
  en: { about: "What operators have done, here or on the command line. Entries cannot be changed or removed." },
  fr: { about: "Ce que les opérateurs ont fait, ici ou en ligne de commande. Rien ne s’y modifie ni ne s’en retire." },
});

export default function LogScreen(): JSX.Element {
  const actions = operate.useQuery("listActions", {});
  return (
    <Frame>
      <p class="muted">{t.about}</p>
      <div class="panel stack">
        <ActionList from={actions} />
      </div>
    </Frame>
  );
}
