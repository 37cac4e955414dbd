/**
 * A condition on tours that the search does not know, and that cuts its branches. A rule only
 * leaves tours out, so the order of the rest stands, and so does any proof that there are none.
 */
export interface Rule {
  /**
   * Whether a tour may begin with the first `length` vertices of `path`. For a whole path, whether
   * it is a tour: that answer must be exact.
   *
   * The search is depth-first, so all but the last of these steps are the path that the rule last
   * allowed at `length - 1`. A rule that keeps state undoes what it did for any longer paths.
   */
  allows(path: Uint32Array, length: number): boolean;

  /** Looks one step ahead of the path that has just been allowed, which saves a placement. */
  allowsNext?(vertex: number): boolean;
}

/** Each search makes its own rules, so that they can keep state. */
export type RuleMaker = () => Rule;
