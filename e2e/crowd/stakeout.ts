import type { Bot } from "./bot.ts";
import { isResumed, stopIfAborted } from "./sitting.ts";
import { type Survey, survey } from "./survey.ts";
import { type Secret, type Sighting, surveyLeaks } from "./survey-leaks.ts";

/** Surveys every service on behalf of some viewers, before a match has its secrets and again while it does. */
export class Stakeout {
  readonly #viewers: readonly Bot[];
  readonly #before: readonly Survey[];
  #sightings: Sighting[] = [];

  private constructor(viewers: readonly Bot[], before: readonly Survey[]) {
    this.#viewers = viewers;
    this.#before = before;
  }

  /** Only when the crowd has given the player an `onlooker`, who is then a viewer too, and the match is new. */
  static async begin(player: Bot, known: Record<string, unknown>): Promise<Stakeout | undefined> {
    if (!player.onlooker || isResumed()) return undefined;
    const viewers = [player, player.onlooker];
    return new Stakeout(viewers, await Promise.all(viewers.map((viewer) => survey(viewer, known))));
  }

  /** The caller must keep the match from moving on meanwhile. `known.id` names it. */
  async look(known: { id: string } & Record<string, unknown>): Promise<void> {
    const sight = async (viewer: Bot, at: number) => ({
      matchId: known.id,
      before: this.#before[at],
      during: await survey(viewer, known),
    });
    this.#sightings = await Promise.all(this.#viewers.map(sight));
    for (const [at, viewer] of this.#viewers.entries()) viewer.lastSighting = this.#sightings[at];
  }

  /** `own` are the secrets that the player may know, and the onlooker may not. */
  judge(secrets: readonly Secret[], own: readonly Secret[] = [], leaksIn = surveyLeaks): void {
    stopIfAborted();
    this.#viewers.forEach((viewer, at) => {
      viewer.lastSighting = { ...this.#sightings[at], secrets: at === 0 ? secrets : [...secrets, ...own] };
      viewer.leaks.push(...leaksIn(viewer.lastSighting));
    });
  }
}
