import { type ReactNode, useRef } from "react";

/** The rules, behind a button. `children` follow them. */
export function Help({ label, children }: { label: string; children?: ReactNode }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button type="button" className="quiet" onClick={() => dialog.current?.showModal()}>
        {label}
      </button>
      <dialog ref={dialog} aria-label="How to play">
        <form method="dialog">
          <h2>How to play</h2>
          <button type="submit">Close</button>
        </form>
        <p>
          Cross the mountains together. Each card lifts or drops the balloon, from −3 to +3, and{" "}
          <b>you see every hand but your own</b>. Each leg has two steps.
        </p>
        <ol>
          <li>
            <b>The lookout</b> may spend a lantern to flash a signal at any other hand. Each of its cards answers yes or
            no, and from then on shows only the lifts that it could still be.
          </li>
          <li>
            <b>The pilot</b> flies a card and draws another. The numbers ahead of the balloon are the lifts that get
            through. Then they look out for the next pilot.
          </li>
        </ol>
        <p>Rock and storm cost a patch, and the flight ends with the last. Fly right into a lantern to catch it.</p>
        <p>A clean leg scores 1, and a catch 2 more. On arrival, each patch left adds 3 and each lantern 1.</p>
        <p>If your time runs out, you fly a card that you know to be safe, or else pass. No telling!</p>
        {children}
      </dialog>
    </>
  );
}
