import type { JSX } from "preact";
import { JoinForm } from "./join-form.tsx";
import "./play-menu.css";

export default function HomeJoin(): JSX.Element {
  return (
    <div class="panel">
      <JoinForm takesPins />
    </div>
  );
}
