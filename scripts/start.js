import { apiUrl, requireFreePorts, serve } from "./serve.js";
import { install, runTasks } from "./workspace.js";

const PROGRESS_SECONDS = 10;

async function build({ name, folder }, signal) {
  console.log(`Building the ${name}.`);
  let seconds = 0;
  const progress = setInterval(() => {
    seconds += PROGRESS_SECONDS;
    console.log(`Still building the ${name} (${seconds} s).`);
  }, 1000 * PROGRESS_SECONDS);
  await runTasks(["build", `--filter=./${folder}`], signal);
  clearInterval(progress);
}

await requireFreePorts();
console.log("Installing. The first start takes a minute or two, and the API answers first.\n");
// The site's tour pages link to their queries there.
process.env.API_URL ??= apiUrl();
await install();
await serve(build);
