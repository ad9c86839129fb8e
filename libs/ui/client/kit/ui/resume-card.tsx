import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./icon.tsx";
import "./resume-card.css";

interface ResumeCardProps {
  readonly href: string;
  /** The address of the game's picture. */
  readonly art: string | undefined;
  readonly title: string;
  /** Where things stand. */
  readonly about: string;
  /** Set while it waits for the player, as in "Your turn". */
  readonly call?: string;
  /** A button in place of the arrow. */
  readonly children?: ComponentChildren;
}

/** Something that the player can go back to, on the home screen. */
export function ResumeCard({ href, art, title, about, call, children }: ResumeCardProps): JSX.Element {
  return (
    <li class="resume-card" data-calls={call !== undefined}>
      <a href={href}>
        <img src={art ?? "/icon.svg"} alt="" width="56" height="56" />
        <span>
          <strong>
            <bdi>{title}</bdi>
          </strong>{" "}
          <span class="small muted">{about}</span>
        </span>{" "}
        {call && <span class="chip">{call}</span>}
        {!children && <Icon name="next" />}
      </a>
      {children}
    </li>
  );
}
