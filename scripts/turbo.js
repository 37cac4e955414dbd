import { install, runTasks } from "./workspace.js";

await install();
await runTasks(process.argv.slice(2));
