import { requireFreePorts, serve } from "./serve.js";
import { runTasks } from "./workspace.js";

await requireFreePorts();
console.log("Installing and building. The first time takes a minute or two.\n");
runTasks("build");
await serve();
