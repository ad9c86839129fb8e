import { pathToFileURL } from "node:url";
import { asProgram, type Program, type Stop } from "./program.ts";
import { live } from "./run-process.ts";

/** Starts programs in this process, one after another. The last is stopped first, so that a gateway's calls are answered. */
export function runTogether(name: string, programs: readonly Pick<Program, "entry" | "environment">[]): Promise<void> {
  return live(name, async () => {
    const stops: Stop[] = [];
    for (const listed of programs) {
      const program: Program = { ...listed, onServing: (stop) => stops.push(() => asProgram(program, stop)) };
      await asProgram(program, () => import(pathToFileURL(program.entry).href));
    }
    return async () => {
      await stops.pop()?.();
      await Promise.all(stops.map((stop) => stop()));
    };
  });
}
