import type { JSX } from "preact";
import { Choice } from "#kit";
import { operate } from "./console.ts";
import { Frame } from "./frame.tsx";
import { Search, useParameter } from "./search.tsx";
import { MATCH_KINDS, StreamList } from "./stream-list.tsx";
import { t } from "./stream-messages.ts";

export default function MatchesScreen(): JSX.Element {
  const [text, setText] = useParameter("find");
  const [all, setAll] = useParameter("all");
  const found = operate.useQuery("findStreams", { text, kinds: all ? [] : MATCH_KINDS });
  const scopes = [
    { value: "", label: t.matches },
    { value: "yes", label: t.everything },
  ];
  return (
    <Frame>
      <Search label={t.find} text={text} onSearch={(typed) => (typed === text ? found.reload() : setText(typed))} />
      <Choice label={t.show} hideLabel value={all} options={scopes} onChange={setAll} />
      <div class="panel stack">
        <StreamList from={found} />
      </div>
    </Frame>
  );
}
