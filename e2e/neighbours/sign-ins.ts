import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { addPassword, type Neighbour, PASSWORD, perSecond, send } from "./neighbour.ts";

export const signIns: Neighbour = {
  title: "45 sign-ins a second",
  // A new username each time, since no limit on wrong passwords then applies.
  prepare: async (bot) => (signal) =>
    perSecond(45, signal, () =>
      send(
        bot,
        `${Identity.fullName}/SignIn`,
        { username: crypto.randomUUID().slice(-12), password: PASSWORD },
        signal,
      ),
    ),
  bystander: {
    title: "sign-in",
    everyMs: 800,
    async prepare(bot) {
      const username = await addPassword(bot);
      return () => bot.ask(Identity, "signIn", { username, password: PASSWORD });
    },
  },
};
