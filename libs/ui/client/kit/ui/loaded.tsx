import type { ComponentChildren, JSX } from "preact";
import lost from "../art/lost.svg";
import { connection } from "../net/client.ts";
import type { Remote } from "../net/use-remote.ts";
import { words } from "../text/words.ts";
import { Button, LinkButton } from "./button.tsx";
import "./loaded.css";

export function Loading({ isStale = false }: { isStale?: boolean }): JSX.Element {
  return (
    <div class="loading" role="status">
      <span class="loading-orbit" />
      {isStale || connection.value === "offline" ? words.waitingForServer : words.loading}
    </div>
  );
}

/** An empty or failed place: a picture, a sentence, and what can be done about it. */
export function Notice({ text, children }: { text: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="notice stack centred">
      <img src={lost} alt="" width="200" height="140" />
      <p role="status">{text}</p>
      {children && <div class="row centred">{children}</div>}
    </div>
  );
}

interface LoadedProps<Value> {
  readonly from: Remote<Value>;
  children(value: Value): ComponentChildren;
}

/** Shows a view once it has arrived, a spinner until then, or the reason why it will not. */
export function Loaded<Value>({ from, children }: LoadedProps<Value>): ComponentChildren {
  if (from.problem) {
    return (
      <Notice text={from.problem}>
        <Button onClick={from.reload}>{words.retry}</Button>
        <LinkButton href="/">{words.home}</LinkButton>
      </Notice>
    );
  }
  return from.value === undefined ? <Loading isStale={from.isStale} /> : children(from.value);
}
