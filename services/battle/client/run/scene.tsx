import type { Attribute } from "@orrery/protocol/battle/v1/cards";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "#kit";
import { Portrait } from "../art/portraits.tsx";
import type { Action, Mover } from "./moves.ts";
import { Watching } from "./watching.ts";

/** The control that had the focus goes with its stage, so the next stage's heading takes it. A replay's controls stay. */
export function useArrivalFocus(): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  const isWatched = useContext(Watching) !== undefined;
  useLayoutEffect(() => {
    if (!isWatched) heading.current?.focus({ preventScroll: true });
  }, []);
  return heading;
}

interface SceneProps {
  readonly title: string;
  readonly text?: string;
  readonly eyebrow?: ComponentChildren;
  readonly picture?: { readonly icon: string; readonly attribute: Attribute };
  readonly children: ComponentChildren;
}

/** A stop on the road: a picture, a few words, and what can be done there. */
export function Scene({ title, text, eyebrow, picture, children }: SceneProps): JSX.Element {
  const heading = useArrivalFocus();
  return (
    <section class="battle-scene">
      {picture && <Portrait of={{ key: picture.icon, ...picture }} />}
      <header>
        {eyebrow}
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        {text && <p>{text}</p>}
      </header>
      {children}
    </section>
  );
}

interface MoveButtonProps {
  readonly mover: Mover;
  readonly action: Action;
  readonly primary?: boolean;
  /** Why it cannot be made, shown in place of its words. */
  readonly problem?: string | false | undefined;
  readonly children: ComponentChildren;
  onMade?(): void;
}

export function MoveButton({ mover, action, primary, problem, children, onMade }: MoveButtonProps): JSX.Element {
  return (
    <Button
      kind={primary ? "primary" : "plain"}
      class="battle-move"
      disabled={Boolean(problem)}
      pending={mover.isPending(action)}
      onClick={async () => (await mover.make(action)) && onMade?.()}
    >
      {problem || children}
    </Button>
  );
}
