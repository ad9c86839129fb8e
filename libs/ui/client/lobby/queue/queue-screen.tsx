import type { Ticket } from "@orrery/protocol/lobby/v1/queue";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button, LinkButton, Loaded, Notice, navigate, Screen, type ScreenProps, words } from "#kit";
import { titleOf } from "../game-hook.ts";
import { roomPath } from "../lobby.ts";
import { t } from "./messages.ts";
import { queue } from "./queue.ts";
import { Waiting } from "./waiting.tsx";

/** To follow its link is to join the queue, and whoever leaves the screen is not seated. */
export default function QueueScreen({ params }: ScreenProps<"game">): JSX.Element {
  const { game, party }: { game: string; party?: string } = params;
  const joined = queue.useQuery("joinQueue", { game, withPlayerIds: party?.split(".") ?? [] });
  const isPlaying = joined.code === "still_playing";
  const remote = queue.useView("getTicket", joined.value || isPlaying ? {} : undefined);
  const ticket = remote.value?.ticket;
  const found = !joined.problem && ticket?.game === game ? ticket.room : undefined;
  useEffect(() => {
    if (found) navigate(roomPath(found.code), { replace: true });
  }, [found?.code]);

  const back = <LinkButton href={`/${game}`}>{words.back}</LinkButton>;
  const show = (own: Ticket | undefined): JSX.Element =>
    own?.game === game ? (
      <Waiting ticket={own} />
    ) : (
      <Notice text={t.ended}>
        <Button kind="primary" onClick={joined.reload}>
          {t.again}
        </Button>
        {back}
      </Notice>
    );
  return (
    <Screen title={titleOf(game)} width="narrow">
      {joined.problem && isPlaying && ticket?.room ? (
        <Notice text={joined.problem}>
          <LinkButton kind="primary" href={roomPath(ticket.room.code)}>
            {t.toMatch}
          </LinkButton>
          {back}
        </Notice>
      ) : (
        <Loaded from={joined}>{() => <Loaded from={remote}>{(view) => show(view.ticket)}</Loaded>}</Loaded>
      )}
    </Screen>
  );
}
