import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#kit";
import { GiveUp } from "../play/give-up.tsx";
import { t } from "./messages.ts";
import { teams } from "./team.ts";

export function SitOut({ matchId }: { matchId: string }): JSX.Element {
  const leave = teams.useCommand("leaveTeam");
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button size="small" kind="quiet" onClick={() => setAsking(true)}>
        {t.sitOut}
      </Button>
      {isAsking && (
        <GiveUp
          isInTeam
          pending={leave.pending}
          onConfirm={() => leave.run({ matchId })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
