/**
 * The sizes past which work is refused with `PAST_LIMIT`, and the default budget.
 *
 * @example
 * LIMITS.boardSquares; // 30000000
 */
export const LIMITS = Object.freeze({
  /** Rows × columns of any board. */
  boardSquares: 30_000_000,

  /** Rows × columns of a board that is searched square by square, as `tours` does. */
  searchSquares: 1_000_000,

  /** Rows × columns of a board whose tours are counted or numbered. */
  countSquares: 100_000,

  /** Rows × columns of a board drawn as SVG. */
  svgSquares: 4_000_000,

  /** Rows × columns of a board drawn as SVG with its step numbers. */
  numberedSvgSquares: 250_000,

  /** The threads of one count. */
  threads: 64,

  /** The default for `budget.placements`. */
  defaultPlacements: 50_000_000,

  /** The default for `budget.bytes`. The command and the Node entry take half the machine's. */
  defaultBytes: 2 ** 31,
});
