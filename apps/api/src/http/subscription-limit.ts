import { finished } from "node:stream";
import { hasToken } from "../count-jobs/index.js";
import { busy } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { ClientOf } from "./client.js";
import type { AppPlugin } from "./server-context.js";

const RETRY_AFTER_SECONDS = 10;

/** Limits the open subscriptions of the server, and those of each client that has no token. */
export function useSubscriptionLimit(clientOf: ClientOf): AppPlugin {
  /** The client of each open subscription. */
  const open: string[] = [];
  return {
    onSubscribe({ args: { contextValue }, setResultAndStopExecution }) {
      const { req, res, settings } = contextValue;
      const client = clientOf(req);
      const refuse = (holder: string): void => {
        const cause = `${holder} has as many open subscriptions as it may`;
        setResultAndStopExecution({ errors: [busy(cause, RETRY_AFTER_SECONDS)] });
      };
      if (open.length >= LIMITS.subscriptions) return refuse("the server");
      const own = open.filter((other) => other === client).length;
      if (own >= LIMITS.clientSubscriptions && !hasToken(req.headers, settings)) {
        return refuse("this client");
      }
      open.push(client);
      finished(res, () => open.splice(open.indexOf(client), 1));
    },
  };
}
