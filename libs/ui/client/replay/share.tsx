import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Choice, Dialog, Icon, LinkButton, Loading, linkTo, Problem } from "#kit";
import { ShareLink } from "#lobby";
import { type Place, replayPath, START } from "./address.ts";
import { t } from "./messages.ts";
import { PLAY } from "./scrubber.tsx";
import { type ReplayService, usePage } from "./service.ts";
import { WithdrawButton } from "./withdraw.tsx";

const SHARE = "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3";

interface LinksProps {
  readonly service: ReplayService;
  /** The first part of the game's addresses. */
  readonly game: string;
  readonly id: string;
}

/** For a result screen. */
export function ReplayLinks(props: LinksProps): JSX.Element {
  return (
    <div class="row centred">
      <LinkButton href={replayPath(props.game, props.id)}>
        <Icon path={PLAY} />
        {t.watch}
      </LinkButton>
      <ShareButton {...props} place={START} />
    </div>
  );
}

export function ShareButton(props: LinksProps & { place: Place; onOpen?(): void }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  function open(): void {
    props.onOpen?.();
    setOpen(true);
  }
  return (
    <>
      <Button class="button-round" label={t.share} onClick={open}>
        <Icon path={SHARE} />
      </Button>
      {isOpen && (
        <Dialog title={t.share} onClose={() => setOpen(false)}>
          <Sharing {...props} />
        </Dialog>
      )}
    </>
  );
}

function Sharing({ service, game, id, place }: LinksProps & { place: Place }): JSX.Element {
  const page = usePage(service, { id });
  const [from, setFrom] = useState<"here" | "start">("here");
  if (page.problem) return <Problem>{page.problem}</Problem>;
  if (!page.value) return <Loading isStale={page.isStale} />;
  const path = replayPath(game, page.value.shareId, from === "here" ? place : { ...place, move: 0 });
  return (
    <>
      {place.move > 0 && (
        <Choice<typeof from>
          label={t.opensAt}
          value={from}
          options={[
            { value: "here", label: t.thisMove(place.move) },
            { value: "start", label: t.theStart },
          ]}
          onChange={setFrom}
        />
      )}
      <ShareLink url={linkTo(path)}>
        <p class="small">{t.whoSees}</p>
      </ShareLink>
      {page.value.canWithdraw && service.methods.withdrawReplayLinks && (
        <WithdrawButton service={service} id={id} onWithdrawn={page.reload} />
      )}
    </>
  );
}
