import type { JSX } from "preact";
import { path } from "../router.ts";
import "./tabs.css";

/** Links between sister screens: their names, by address. */
export function Tabs({ label, tabs }: { label: string; tabs: Readonly<Record<string, string>> }): JSX.Element {
  return (
    <nav class="tabs" aria-label={label}>
      {Object.entries(tabs).map(([href, name]) => (
        <a key={href} href={href} aria-current={href === path.value ? "page" : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}
