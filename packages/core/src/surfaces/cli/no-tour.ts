import type { Reason } from "../../boards/proof/index.js";
import { complain, EXIT } from "./exit.js";
import { print } from "./output.js";
import { messageOf } from "./remedies.js";

/** What `find` says, and its exit status, when it has a reason and no tour. */
export async function reportNoTour(
  { status, reason }: { status: "impossible" | "gave-up"; reason: Omit<Reason, "details"> },
  format: string,
): Promise<void> {
  const message = messageOf(reason);
  process.exitCode = status === "impossible" ? EXIT.no : EXIT.gaveUp;
  if (format !== "json") return complain(`${status.replace("-", " ")}: ${message}`);
  await print([`${JSON.stringify({ status, reason: { ...reason, message } })}\n`]);
}
