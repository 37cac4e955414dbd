import "./scalars.js";
import "./listing.js";
import "./counting.js";
import "./series.js";
import "./finding.js";
import "./checking.js";
import "./playing.js";
import "./hint.js";
import "./relatives.js";
import "./picture.js";
import "./graph.js";
import "./count-job.js";
import { builder } from "./builder.js";
import { chargeForReplies } from "./reply-size.js";

export type { Context } from "./builder.js";

export const schema = chargeForReplies(builder.toSchema({ sortSchema: false }));
