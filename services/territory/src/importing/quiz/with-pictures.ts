import type { Question } from "@orrery/protocol/territory/v1/content";
import type { PictureFile } from "@orrery/protocol/territory/v1/picture_service";
import { isPhrase, type Phrase } from "@orrery/rules";
import { allTextsOf, textsOf } from "../../shared/questions/index.ts";
import type { Album } from "../pictures/album.ts";
import type { Entry } from "./bank.ts";
import { checked, type Outcome } from "./draft.ts";
import { loss } from "./note-phrases.ts";
import { say } from "./phrases.ts";

async function illustrated(question: Question, album: Album, files: Map<string, PictureFile>): Promise<Outcome> {
  const { feedback } = textsOf(question);
  const losses: Phrase[] = [];
  for (const text of new Set(allTextsOf(question))) {
    if (!text.picture) continue;
    const shrunk = await album.shrink(text.picture);
    if (!isPhrase(shrunk)) {
      const { hash, data, width, height } = shrunk;
      files.set(hash, { hash, data });
      text.picture = { hash, width, height, alt: text.picture.alt };
    } else if (feedback.includes(text)) {
      delete text.picture;
      losses.push(loss.feedbackPicture);
    } else return say.badPicture(shrunk);
  }
  return checked(question, losses);
}

/** Puts each picture in the place of its stand-in. A question is left out when it cannot be asked without one. */
export async function withPictures(
  entries: readonly Entry[],
  album: Album,
): Promise<{ entries: Entry[]; pictures: PictureFile[] }> {
  const files = new Map<string, PictureFile>();
  const done: Entry[] = [];
  for (const { where, outcome } of entries) {
    const hasPictures = !isPhrase(outcome) && allTextsOf(outcome.question).some(({ picture }) => picture);
    const next = hasPictures ? await illustrated(outcome.question, album, files) : outcome;
    const losses = hasPictures && !isPhrase(next) && [...outcome.losses, ...next.losses];
    done.push({ where, outcome: losses ? { question: outcome.question, losses } : next });
  }
  return { entries: done, pictures: [...files.values()] };
}
