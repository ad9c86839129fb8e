import {
  type ChatAction,
  type ChatChannel,
  type ChatCursor,
  type ChatLine,
  type ChatPage,
  ChatReach,
} from "@orrery/protocol/platform/v1/chat";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Dialog, formatDateTime, Icon, toast, usePlayers } from "#kit";
import { BlockButton } from "../friends/buttons.tsx";
import { tieTo } from "../friends/circle.ts";
import "./chat.css";
import { Composer } from "./composer.tsx";
import { t } from "./messages.ts";
import { useLines } from "./use-lines.ts";

/** How far from the end the reader can be and still be carried along by new lines. */
const NEAR_END_PX = 48;
const MORE_ICON = "M5 12h.1M12 12h.1M19 12h.1";

export interface ChatProps {
  /** One channel of a `ChatView`. */
  readonly channel: ChatChannel;
  /** What screen readers call it. */
  readonly label: string;
  /** Shown in place of the field while the viewer cannot post. */
  readonly whyClosed?: string;
  /** By player id, instead of the names of their accounts. */
  readonly names?: ReadonlyMap<string, { readonly displayName: string }>;
  /** What the game itself says in this channel, placed among the lines by time. */
  readonly notes?: readonly { readonly key: string; readonly atMs: number; readonly content: ComponentChildren }[];
  /** How a signature reads. By default, as it is. */
  signatureName?(signature: string): string;
  /** Both resolve with undefined after a refusal, as a command's `run` does. */
  send(action: ChatAction): Promise<unknown>;
  history(cursor: ChatCursor): Promise<{ page?: ChatPage | undefined } | undefined>;
}

/** One channel: its lines, and a field to write in. It fills the height that its parent gives it. */
export function Chat(props: ChatProps): JSX.Element {
  return <Channel key={props.channel.channel} {...props} />;
}

function Channel(props: ChatProps): JSX.Element {
  const { channel, label, names, notes = [], signatureName = (signature) => signature, send, history } = props;
  const { lines: all, hasEarlier, addEarlier, forgetEarlier } = useLines(channel.latest);
  // A block reaches the chat's service over the bus, which may be down. Pages read earlier may hold their lines too.
  const lines = all.filter(({ withheld, authorId }) => !withheld && tieTo(authorId) !== "blocked");
  const hidesSigned = all.some(({ withheld, authorId }) => withheld && !authorId);
  const accounts = usePlayers([...new Set(lines.map(({ authorId }) => authorId))]);
  const [selected, setSelected] = useState<ChatLine | undefined>(undefined);
  const log = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);

  const nameOf = ({ authorId, signature }: ChatLine): string => {
    if (authorId) return (names?.get(authorId) ?? accounts.get(authorId))?.displayName ?? "…";
    return signature ? signatureName(signature) : t.unsigned;
  };
  const entries = [
    ...notes.filter(({ atMs }) => !hasEarlier || atMs >= (all[0]?.atMs ?? 0)),
    ...lines.map((line) => ({
      key: line.lineId,
      atMs: line.atMs,
      content: <Line line={line} name={nameOf(line)} onSelect={() => setSelected(line)} />,
    })),
  ].sort((one, other) => one.atMs - other.atMs);

  useLayoutEffect(() => {
    if (isAtEnd.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [entries.at(-1)?.key, accounts.size]);

  async function showEarlier(): Promise<void> {
    const answer = await history({ channel: channel.channel, beforeLineId: all[0]?.lineId ?? "" });
    if (answer?.page) addEarlier(answer.page);
  }

  async function act(action: NonNullable<ChatAction["action"]>): Promise<void> {
    setSelected(undefined);
    if ((await send({ action })) === undefined) return;
    if (action.$case === "report") toast(t.reported);
    else forgetEarlier();
  }

  return (
    <div class="chat" data-steady>
      <div
        ref={log}
        class="chat-log"
        role="log"
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          isAtEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
        }}
      >
        {hasEarlier && (
          <Button kind="quiet" size="small" onClick={showEarlier}>
            {t.earlier}
          </Button>
        )}
        {entries.length === 0 && <p class="chat-empty muted small">{t.empty}</p>}
        {entries.map(({ key, content }) => (
          <div key={key} class="chat-entry">
            {content}
          </div>
        ))}
      </div>
      {channel.reach === ChatReach.FRIENDS && (
        <p class="muted small centred">{hidesSigned ? t.signedByStrangers : t.friendsOnly}</p>
      )}
      {!channel.reach && hidesSigned && <p class="muted small centred">{t.signedByBlocked}</p>}
      {channel.canPost ? (
        <Composer
          channel={channel.channel}
          signatures={channel.signatures}
          signatureName={signatureName}
          onPost={(post) => {
            isAtEnd.current = true;
            return send({ action: { $case: "post", value: post } });
          }}
        />
      ) : (
        <p class="muted small centred">{channel.reach === ChatReach.NOBODY ? t.off : (props.whyClosed ?? t.closed)}</p>
      )}
      {selected && (
        <Dialog title={nameOf(selected)} onClose={() => setSelected(undefined)}>
          <p class="chat-quote" dir="auto">
            {selected.muted ? t.muted : selected.text}
          </p>
          <p class="small muted">{t.about}</p>
          <div class="dialog-actions">
            {(selected.authorId || selected.signature) && (
              <Button
                onClick={() => act({ $case: "mute", value: { lineId: selected.lineId, muted: !selected.muted } })}
              >
                {selected.muted ? t.unmute : t.mute}
              </Button>
            )}
            {selected.authorId && (
              <BlockButton
                playerId={selected.authorId}
                onBlocked={() => {
                  setSelected(undefined);
                  forgetEarlier();
                }}
              />
            )}
            <Button
              kind="danger"
              icon="flag"
              onClick={() => act({ $case: "report", value: { lineId: selected.lineId } })}
            >
              {t.report}
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

function Line({ line, name, onSelect }: { line: ChatLine; name: string; onSelect(): void }): JSX.Element {
  return (
    <div class={line.mine ? "chat-line chat-line-mine" : "chat-line"}>
      <p class="chat-bubble" title={formatDateTime(line.atMs)}>
        <bdi class="chat-name">{name}</bdi> {line.muted ? <i class="muted">{t.muted}</i> : <bdi>{line.text}</bdi>}
      </p>
      {!line.mine && (
        <button type="button" class="chat-more" aria-label={t.options(name)} onClick={onSelect}>
          <Icon path={MORE_ICON} />
        </button>
      )}
    </div>
  );
}
