// Loaded first into each process of a platform whose clock is stopped. The time is then whatever the file CLOCK_FILE says.
import { readFileSync } from "node:fs";

Date.now = () => Number(readFileSync(process.env.CLOCK_FILE!, "utf8"));
globalThis.Date = new Proxy(Date, {
  construct: (real, args, derived) => Reflect.construct(real, args.length > 0 ? args : [Date.now()], derived),
});
