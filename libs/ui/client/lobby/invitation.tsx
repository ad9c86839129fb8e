import type { RoomView } from "@orrery/protocol/lobby/v1/room";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { Button, Dialog, linkTo, toast } from "#kit";
import "./invitation.css";
import { roomPath } from "./lobby.ts";
import { isLocalOnly } from "./local-only.ts";
import { t } from "./messages.ts";

/** The code, the link and its QR code. */
export function Invitation({ room }: { room: RoomView }): JSX.Element {
  return (
    <ShareLink url={linkTo(roomPath(room.code), room.publicUrl)} code={room.code}>
      <p class="eyebrow">{t.code}</p>
      <p class="invitation-code">{room.code}</p>
    </ShareLink>
  );
}

/** A link to copy or to scan. `children` stand beside its QR code, and `code` under the enlarged one. */
export function ShareLink({
  url,
  code,
  purpose = t.scanToJoin,
  children,
}: {
  url: URL;
  code?: string;
  purpose?: string;
  children: ComponentChildren;
}): JSX.Element {
  const address = useRef<HTMLParagraphElement>(null);
  const [isEnlarged, setEnlarged] = useState(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url.href);
      toast(t.copied);
    } catch {
      // Plain HTTP has no clipboard object, but can still copy what is selected.
      if (address.current) getSelection()?.selectAllChildren(address.current);
      toast(document.execCommand("copy") ? t.copied : t.copyByHand);
    }
  }

  return (
    <div class="invitation">
      <button type="button" class="invitation-qr" aria-label={t.enlarge} onClick={() => setEnlarged(true)}>
        <QrCode label={purpose} text={url.href} />
      </button>
      <div class="invitation-text">
        {children}
        <div class="row">
          <Button size="small" onClick={copy}>
            {t.copyLink}
          </Button>
          {"share" in navigator && (
            <Button size="small" onClick={() => navigator.share({ url: url.href }).catch(() => {})}>
              {t.share}
            </Button>
          )}
        </div>
      </div>
      <p ref={address} class="invitation-link small muted">
        {url.href}
      </p>
      <LocalOnlyNote url={url} />
      {isEnlarged && (
        <Dialog title={purpose} onClose={() => setEnlarged(false)}>
          <div class="invitation-large">
            <QrCode label={purpose} text={url.href} />
            {code && <p class="invitation-code">{code}</p>}
          </div>
        </Dialog>
      )}
    </div>
  );
}

export function LocalOnlyNote({ url }: { url: URL }): JSX.Element | null {
  if (!isLocalOnly(url.hostname)) return null;
  return (
    <p class="invitation-note small muted">
      {t.localOnly} <code>npm start -- --lan</code>
    </p>
  );
}

export function QrCode({ text, label = t.scanToJoin }: { text: string; label?: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { ecc: "M", border: 3 }), [text]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <path d={squares.join("")} />
    </svg>
  );
}
