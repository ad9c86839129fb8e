import { once } from "node:events";
import { connect } from "node:net";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import { type Neighbour, NOISY_ADDRESS, perSecond } from "./neighbour.ts";

const REQUESTS = 2000;
const PER_SECOND = 500;
const MOST_OF_A_BODY = Buffer.alloc(250_000, " ");

export const stalledRequests: Neighbour = {
  title: "2,000 requests that stop at 250 kB",
  memoryOf: "gateway",
  prepare: async (bot) => async (signal) => {
    const { hostname, host, port, pathname } = new URL(`${bot.urls[0]}/api/${Identity.fullName}/UpdateProfile`);
    const head = `POST ${pathname} HTTP/1.1\r\nhost: ${host}\r\nauthorization: Bearer ${bot.token}\r\n`;
    const open = new Set();
    await perSecond(PER_SECOND, signal, async () => {
      if (open.size >= REQUESTS) return;
      const socket = connect({ host: hostname, port: Number(port), localAddress: NOISY_ADDRESS });
      open.add(socket);
      socket.resume().write(`${head}content-length: 260000\r\n\r\n`);
      socket.write(MOST_OF_A_BODY);
      await once(socket, "close").finally(() => open.delete(socket));
    });
    for (const socket of open) socket.destroy();
  },
  bystander: { title: "GetBalance", prepare: async (bot) => () => bot.ask(Wallet, "getBalance") },
};
