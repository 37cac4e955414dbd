/** The limits that no setting changes. A refusal names its limit in `extensions.limit`. */
export const LIMITS = Object.freeze({
  /** Tokens in a query. Introspection takes about 180. */
  tokens: 2_000,
  /** Levels of fields, introspection aside. */
  depth: 8,
  aliases: 100,
  /** Aliases on or inside `__schema`, where each one can repeat the whole schema. */
  introspectionAliases: 4,
  /** Characters in an alias. */
  aliasLength: 100,
  /** Tours in one page. */
  first: 100,
  /** Rows × columns of a board. */
  boardSquares: 1_000_000,
  /** Layers × rows × columns of a box. */
  boxCells: 30_000,
  /** Holes, prefix squares and clues in all the puzzles of a request. */
  namedSquares: 20_000,
  /** Calls that a request makes to the workers. Errors give this name and the next, so they stay. */
  jobs: 5_000,
  /** Text that a request sends to the workers and gets back, which the main thread holds. */
  jobBytes: 32_000_000,
  /** Fields and list items in a reply. The main thread builds each one. */
  replyValues: 200_000,
  /** Refusals that a reply reports one by one. */
  errors: 100,
  /** Shards of a count job. */
  shards: 1_024,
  /** Open subscriptions of a server. */
  subscriptions: 1_000,
  /** Open subscriptions of a client that has no token. */
  clientSubscriptions: 50,
});

export const MB = 1_000_000;
