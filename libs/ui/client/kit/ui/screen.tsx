import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { brand } from "../brand.ts";
import { words } from "../text/words.ts";
import { LinkButton } from "./button.tsx";
import "./screen.css";

interface ScreenProps {
  /** Its heading, and the tab's title. */
  readonly title: string;
  /** For a screen that draws its own. The heading is still read out. */
  readonly hideTitle?: boolean;
  /** Where the back arrow leads. */
  readonly back?: string;
  readonly actions?: ComponentChildren;
  /** `full` is a board: all the room below the header, with no margin and no scrolling. */
  readonly width?: "narrow" | "wide" | "full";
  readonly class?: string;
  readonly children?: ComponentChildren;
}

export function Screen(props: ScreenProps): JSX.Element {
  const { title, hideTitle, back, actions, width = "wide", class: extra = "", children } = props;
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    document.title = title === brand.name ? title : `${title} · ${brand.name}`;
  }, [title]);

  // Keyboards and screen readers start from the top of a new screen, unless it has placed the focus itself.
  useLayoutEffect(() => {
    if (!document.activeElement?.closest(".screen, dialog")) heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div class={`screen screen-${width} ${extra}`}>
      <div class={hideTitle ? "visually-hidden" : "screen-heading"}>
        {back && <LinkButton href={back} icon="back" label={words.back} />}
        <h1 ref={heading} tabIndex={-1}>
          <bdi>{title}</bdi>
        </h1>
        {actions}
      </div>
      {children}
    </div>
  );
}
