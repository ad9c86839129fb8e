import type { ComponentChildren, JSX } from "preact";
import { LinkButton, Loaded, Notice, Screen, useWakeLock, words } from "#kit";
import { useRoom } from "#lobby";
import { deduction } from "../deduction.ts";
import { Curtain } from "../stage/curtain.tsx";
import { useChime } from "./chime.ts";
import "./match.css";
import { t } from "./messages.ts";
import { playerIdsIn, type Village, villageOf } from "./village.ts";

interface Props {
  readonly matchId: string;
  readonly publicOnly?: boolean;
  children(village: Village): JSX.Element;
}

export function FollowMatch({ matchId, publicOnly = false, children }: Props): ComponentChildren {
  const remote = deduction.useView("getMatch", { matchId, publicOnly });
  const view = remote.value?.view;
  const link = useRoom(view?.table?.roomId, playerIdsIn(view));
  useChime(view?.account ? "end" : view?.step?.number);
  useWakeLock(view !== undefined && !view.account);
  const village = view && !remote.problem ? villageOf(view, link) : undefined;
  if (village) {
    return (
      <>
        {children(village)}
        <Curtain village={village} stagesAll={publicOnly} />
        {remote.isStale && (
          <p class="chip lyc-stale" role="status">
            {words.waitingForServer}
          </p>
        )}
      </>
    );
  }
  return (
    <Screen title="Lycantyr" hideTitle>
      <Loaded from={remote}>
        {() => (
          <Notice text={t.replaced}>
            <LinkButton href="/">{words.home}</LinkButton>
          </Notice>
        )}
      </Loaded>
    </Screen>
  );
}
