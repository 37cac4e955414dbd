import { type Pool, RequestBudget } from "../work/index.js";
import type { AppPlugin } from "./server-context.js";

/** A subscription lasts longer than any budget, so each of its events gets that of a request. */
export function useEventBudget(pool: Pool): AppPlugin {
  return {
    onSubscribe: ({ args: { contextValue: context } }) => ({
      onSubscribeResult: () => ({
        onNext() {
          context.budget = new RequestBudget(context.settings, pool, context.res);
        },
      }),
    }),
  };
}
