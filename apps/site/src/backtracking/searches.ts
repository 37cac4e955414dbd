import { Recording } from "./recording";

/** The three whole searches, for the build: every figure in the page's text comes from them. */
export const SEARCHES = {
  plain: await new Recording("plain").finish(),
  pruned: await new Recording("pruned").finish(),
  warnsdorff: await new Recording("warnsdorff").finish(),
};
