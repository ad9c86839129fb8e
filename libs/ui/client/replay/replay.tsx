import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { cameFrom, connection, LinkButton, Loaded, MuteButton, replaceAddress, Screen, Select, words } from "#kit";
import { replayPath, type Viewer } from "./address.ts";
import { t } from "./messages.ts";
import "./replay.css";
import { Scrubber } from "./scrubber.tsx";
import { ShareButton } from "./share.tsx";
import type { Moment, Shown } from "./use-moment.ts";
import { type Source, type Transport, useTransport } from "./use-transport.ts";

/** Browsers refuse to change the address as often as a slider moves. */
const ADDRESS_DELAY_MS = 300;

export interface ReplayProps<View> extends Source<View> {
  /** The first part of the game's addresses. */
  readonly game: string;
  readonly title: string;
  /** The move in a line or two. It is not asked for a move that changed nothing in the view. */
  caption(moment: Moment<View>): ComponentChildren;
  children(moment: Moment<View>): ComponentChildren;
}

/** The whole screen at `/<game>/replay/:id`. The game draws the board, and this does the rest. */
export function Replay<View>({ game, title, caption, children, ...source }: ReplayProps<View>): JSX.Element {
  const { transport, remote, shown } = useTransport(source);
  const { place } = transport;

  // The address bar is a link too, so it holds the id that can be shared, and a reload comes back here.
  const address = shown && replayPath(game, shown.page.shareId, place);
  useEffect(() => {
    const timer = setTimeout(() => address && replaceAddress(address), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [address]);

  if (!shown || remote.problem) {
    return (
      <Screen title={t.replayOf(title)} hideTitle>
        <Loaded from={{ ...remote, value: undefined }}>{() => null}</Loaded>
      </Screen>
    );
  }
  const isBehind = shown.place !== place;
  const isCutOff = isBehind && (remote.isStale || connection.value === "offline");
  return (
    <Screen title={t.replayOf(title)} hideTitle width="full" class="replay">
      <div class="replay-top">
        <LinkButton href={cameFrom() ?? `/${game}`} icon="back" label={words.back} />
        <p class="replay-title" aria-hidden="true">
          <span class="eyebrow">{t.replay}</span> {title}
        </p>
        <Viewers shown={shown} transport={transport} />
        <MuteButton kind="quiet" />
        <ShareButton {...{ ...source, game, place }} onOpen={() => transport.jump(place.move)} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a tall board */}
      <div class="replay-stage" data-move={shown.place.move} tabIndex={0}>
        {children(shown.moment)}
      </div>
      <Scrubber
        transport={transport}
        isBehind={isBehind}
        caption={isCutOff ? words.waitingForServer : shown.isUnseen ? t.unseen : caption(shown.moment)}
      />
    </Screen>
  );
}

function Viewers<View>({ shown, transport }: { shown: Shown<View>; transport: Transport }): JSX.Element {
  const viewers: { viewer: Viewer; label: string }[] = [
    { viewer: "all", label: t.everything },
    ...(shown.page.hasSpectator ? [{ viewer: "spectator" as const, label: t.spectator }] : []),
    ...shown.moment.names.map((name, seat) => ({ viewer: seat, label: t.seenBy(`\u2068${name}\u2069`) })),
  ];
  return (
    <Select
      label={t.viewpoint}
      hideLabel
      value={String(transport.place.viewer)}
      options={viewers.map(({ viewer, label }) => ({ value: String(viewer), label }))}
      onChange={(value) => transport.lookFrom(viewers.find(({ viewer }) => String(viewer) === value)?.viewer ?? "all")}
    />
  );
}
