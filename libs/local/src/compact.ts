// The entry of the one process of `orrery up --compact`.
import { runTogether } from "@orrery/process";

const programs = JSON.parse(process.env.ORRERY_PROGRAMS ?? "[]");
// It holds every program's credentials, which a child process would inherit.
delete process.env.ORRERY_PROGRAMS;
await runTogether("compact", programs);
