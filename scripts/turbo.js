import { runTasks } from "./workspace.js";

runTasks(...process.argv.slice(2));
