import { setTimeout as sleep } from "node:timers/promises";
import { isRefusal } from "@orrery/protocol";
import type { Bot } from "../crowd/bot.ts";

const ASK_AGAIN_MS = 1000;

/** False, after a pause, while the service is of a release that lacks the method. */
export async function isServed(bot: Bot, service, method: string): Promise<boolean> {
  try {
    await bot.ask(service, method);
    return true;
  } catch (error) {
    if (!isRefusal(error, "method_not_found")) throw error;
    return sleep(ASK_AGAIN_MS, false);
  }
}
