import type { GetJourneyResponse } from "@orrery/protocol/territory/v1/territory";
import type { JSX } from "preact";
import { Button, Dialog } from "#kit";
import { Vista } from "../art/hex.tsx";
import { speechIn } from "../guardians/cast.ts";
import { Speech } from "../guardians/speech.tsx";
import { storedByWorld } from "../stored-by-world.ts";
import { t } from "./messages.ts";
import "./story.css";

export interface Page {
  readonly heading: string;
  readonly title: string;
  readonly story: string;
}

const pagesRead = storedByWorld<number>("read");

/** The open chapters, then the epilogue once it is won. */
export function pagesOf({ chapters, epilogue, world }: GetJourneyResponse): Page[] {
  const open = chapters.filter((chapter) => chapter.open);
  const pages = open.map(({ number, title, story }) => ({ heading: t.chapter(number), title, story }));
  return epilogue ? [...pages, { heading: t.epilogue, title: world?.name ?? "", story: epilogue }] : pages;
}

export function Tale({ story }: { story: string }): JSX.Element {
  return (
    // In a dialog it takes the focus, or a long story would open scrolled to its button.
    <div class="territory-tale" tabIndex={-1}>
      {story.split(/\n+/).map((paragraph, at) => {
        const speech = speechIn(paragraph);
        return speech ? (
          <Speech key={at} who={speech.who}>
            {speech.line}
          </Speech>
        ) : (
          <p key={at} dir="auto">
            {paragraph}
          </p>
        );
      })}
    </div>
  );
}

/** Tells each page of the story once on each device. One that joins a journey under way begins at the latest. */
export function Telling({ worldId, journey }: { worldId: string; journey: GetJourneyResponse }): JSX.Element | null {
  const pages = pagesOf(journey);
  const isFirstPass = journey.world?.progress?.completedCells === 1;
  const read = pagesRead.get(worldId) ?? (isFirstPass ? 0 : pages.length - 1);
  const at = pages.findIndex(({ story }, index) => story && index >= read);
  const page = pages[at];
  if (!page) return null;
  const close = (): void => pagesRead.set(worldId, at + 1);
  const banner = <Vista seed={page.title} isRealPlace={!journey.world?.builtIn} />;
  return (
    <Dialog key={at} title={page.title || page.heading} banner={banner} onClose={close}>
      <p class="territory-heading eyebrow">{page.heading}</p>
      <Tale story={page.story} />
      <Button kind="primary" size="large" class="territory-onwards" onClick={close}>
        {t.onwards}
      </Button>
    </Dialog>
  );
}
