export { Scenario, scenario } from "./scenario.ts";
export { Twins, twins } from "./twins.ts";
