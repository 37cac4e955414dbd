import type { IncomingMessage, ServerResponse } from "node:http";
import SchemaBuilder from "@pothos/core";
import type { CountJobs } from "../count-jobs/index.js";
import type { Settings } from "../settings.js";
import type { RequestBudget } from "../work/index.js";

export interface Context {
  budget: RequestBudget;
  jobs: CountJobs;
  settings: Settings;
  req: IncomingMessage;
  res: ServerResponse;
}

export const builder = new SchemaBuilder<{
  Context: Context;
  DefaultFieldNullability: false;
  Scalars: {
    BigInt: { Input: string; Output: string | bigint };
    SquareRef: { Input: string; Output: string };
    Leaper: { Input: string; Output: string };
  };
}>({ defaultFieldNullability: false });

builder.queryType({
  description:
    "The questions. A field that can be too expensive is nullable, so that its error leaves its neighbours standing.",
});
