import type { RunView } from "@orrery/protocol/battle/v1/run";
import type { JSX } from "preact";
import { connection, Loaded, Screen, type ScreenProps, words } from "#kit";
import { battle } from "../battle.ts";
import { text } from "../titles.ts";
import { useGlossary } from "../wording.ts";
import { useMover } from "./moves.ts";
import { Run } from "./run.tsx";

export default function RunScreen({ params: { runId } }: ScreenProps<"runId">): JSX.Element {
  useGlossary();
  const view = battle.useView("getRun", { runId });
  return (
    <Screen title={text.title} hideTitle width="full" class="battle-run">
      <Loaded from={view}>{({ run }) => run && <Played run={run} />}</Loaded>
      {view.value && (view.isStale || connection.value === "offline") && (
        <p class="battle-stale chip" role="status">
          {words.waitingForServer}
        </p>
      )}
    </Screen>
  );
}

function Played({ run }: { run: RunView }): JSX.Element {
  return <Run latest={run} mover={useMover(run)} />;
}
