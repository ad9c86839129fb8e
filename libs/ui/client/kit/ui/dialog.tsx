import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { holdTaps, TEXT_FIELD } from "../tap-guard.ts";
import { words } from "../text/words.ts";
import { useBack } from "../use-back.ts";
import { Button } from "./button.tsx";
import "./dialog.css";
import { raiseToasts } from "./toasts.tsx";

interface DialogProps {
  readonly title: string;
  /** A picture above the title. */
  readonly banner?: ComponentChildren;
  readonly wide?: boolean;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** Open for as long as it is rendered. On a phone it is a sheet at the bottom, within reach of a thumb. */
export function Dialog({ title, banner, wide, children, onClose }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    raiseToasts();
    holdTaps();
    return () => {
      // Closing before removal returns the focus to whatever opened it.
      dialog?.close();
      holdTaps();
    };
  }, []);
  useBack(onClose);

  return (
    <dialog
      ref={ref}
      class={wide ? "dialog dialog-wide" : "dialog"}
      aria-labelledby={titleId}
      onCancel={(event) => {
        if (event.target !== event.currentTarget) return;
        // Whoever renders it decides, and may ask first.
        event.preventDefault();
        onClose();
      }}
      // A browser closes it regardless on a second Escape.
      onClose={({ currentTarget }) => currentTarget.isConnected && currentTarget.showModal()}
      onMouseDown={({ target, currentTarget }) => {
        // A tap outside a form is how a phone's keyboard is put away.
        if (target === currentTarget && !currentTarget.querySelector(TEXT_FIELD)) onClose();
      }}
    >
      <div class="dialog-scroll">
        {banner}
        <div class="dialog-body stack">
          <h2 id={titleId} dir="auto">
            {title}
          </h2>
          {children}
        </div>
      </div>
      <Button class="dialog-close" kind="quiet" icon="close" label={words.close} onClick={onClose} />
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  /** What the button does, as in "Sign out". */
  readonly action: ComponentChildren;
  readonly danger?: boolean;
  readonly pending?: boolean;
  onConfirm(): void;
}

export function Confirm({ action, danger, pending, onConfirm, children, ...dialog }: ConfirmProps): JSX.Element {
  return (
    <Dialog {...dialog}>
      {children}
      <div class="dialog-actions">
        <Button onClick={dialog.onClose}>{words.cancel}</Button>
        <Button kind={danger ? "danger" : "primary"} pending={pending} onClick={onConfirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
