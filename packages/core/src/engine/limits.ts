/**
 * The sizes past which work is refused with `PAST_LIMIT`, and the default budget.
 *
 * @example
 * LIMITS.boardSquares; // 30000000
 */
export const LIMITS = Object.freeze({
  /** Rows × columns of any board. */
  boardSquares: 30_000_000,

  /**
   * Rows × columns of a board that is searched square by square: by `tours`, and by `findTour`
   * where it cannot build from blocks.
   */
  searchSquares: 1_000_000,

  /** Rows × columns of a board whose tours are counted or numbered. */
  countSquares: 100_000,

  /** The vertices of a graph, or the cells of a box. */
  graphVertices: 1_000_000,

  /** The edges of a graph or a box. */
  graphEdges: 20_000_000,

  /** The lines of a text that is read as a graph. */
  graphLines: 2_000_000,

  /** Rows × columns of a board drawn as SVG. */
  svgSquares: 4_000_000,

  /** Rows × columns of a board drawn as SVG with its step numbers. */
  numberedSvgSquares: 250_000,

  /** Rows × columns of a board on which a puzzle is made, or a hint given. */
  puzzleSquares: 1_000_000,

  /** The possible squares of all the missing steps of a puzzle, added up, for a hint. */
  candidates: 10_000_000,

  /** The squares of all the tours in one list from a worker. */
  postedSquares: 10_000_000,

  /** The moves of a piece. A leaper has eight, or four if it goes straight or diagonally. */
  moves: 32,

  /** The threads of one count. */
  threads: 64,

  /** The shards that one count is divided into. */
  shards: 100_000,

  /** Characters of a text that is checked. */
  textCharacters: 100_000_000,

  /** Lines of a text that is checked. */
  textLines: 5_000_000,

  /** Numbers and names that one tour of a text may be written with. */
  textNumbers: 10_000_000,

  /** Tours in a text that is checked. */
  textTours: 600_000,

  /** The default for `budget.placements`. */
  defaultPlacements: 50_000_000,

  /** The default for `budget.bytes`. The command and the Node entry take half the machine's. */
  defaultBytes: 2 ** 31,
});
