/** What a board adds to the engine's finder: constructions, and the methods for a symmetry. */
import {
  exactly,
  type Finder,
  SEARCH_BYTES_A_VERTEX,
  type TourOrProof,
} from "../../engine/find/index.js";
import { LIMITS } from "../../engine/limits.js";
import { Search } from "../../engine/search/index.js";
import { graphOf } from "../graph.js";
import { type Reason, reasonOf, refute } from "../proof/index.js";
import type { CheckedPuzzle } from "../puzzle.js";
import { searchProblem } from "../search/index.js";
import { type Orbits, orbitsOf, withImpliedPins } from "../symmetric/index.js";
import { BoardTour } from "../tour.js";
import { construct } from "./construct.js";
import { joinImages } from "./join-images.js";
import { SymmetricSearch } from "./symmetric.js";

/** The rounds for a short cut, such as a block. The puzzle itself is searched if they fail. */
const SHORT_CUT_ROUNDS = 8;
/** A symmetric tour of more squares is joined from the images of a part, which gets this many rounds. */
const DRAWN_SQUARES = 400;
const PART_ROUNDS = 3;

/** The cells of a tour or the reason why there is none, for a puzzle as if it had no rules. */
export function findCells(puzzle: CheckedPuzzle, finder: Finder): Uint32Array | Reason {
  const { board, kind, pins } = puzzle;
  const orbits = orbitsOf(puzzle);
  if (orbits) return findSymmetric(puzzle, orbits, finder);
  const [first = 1] = pins.keys();
  // A cycle can be started anywhere, so a clue on it is as easy to construct as a start.
  const turned = (): CheckedPuzzle => ({
    ...puzzle,
    kind: "closed",
    pins: new Map(Array.from(pins, ([step, cell]) => [step - first + 1, cell])),
  });
  const turnBack = (cells: Uint32Array): Uint32Array =>
    new BoardTour(board, cells).startedAt(cells[board.size - first + 1]).cells;
  if (first > 1 && kind === "closed") {
    const answer = findCells(turned(), finder);
    return answer instanceof Uint32Array ? turnBack(answer) : answer;
  }
  if (first > 1 && first < board.size && kind === "any" && pins.size === 1) {
    const cycle = tryPart(turned(), finder, () => build(turned(), finder, SHORT_CUT_ROUNDS));
    if (cycle) return turnBack(cycle);
  }
  return settled(puzzle, build(puzzle, finder, Number.POSITIVE_INFINITY) as TourOrProof);
}

export function settled({ board }: CheckedPuzzle, answer: TourOrProof): Uint32Array | Reason {
  return answer instanceof Uint32Array ? answer : reasonOf(board, answer);
}

/** Constructs where it can, and otherwise searches the whole board. */
function build(puzzle: CheckedPuzzle, finder: Finder, rounds: number): TourOrProof | undefined {
  // The tour, and its copy when it is turned to start on another square.
  finder.requireBytes(2 * Uint32Array.BYTES_PER_ELEMENT * puzzle.board.size);
  const built = construct(puzzle, (part) => {
    finder.tried.add("building from blocks");
    return tryPart(part, finder, () => search(part, finder, SHORT_CUT_ROUNDS));
  });
  return built ?? search(puzzle, finder, rounds);
}

function search({ board, kind, pins }: CheckedPuzzle, finder: Finder, rounds: number) {
  board.requireArea(
    LIMITS.searchSquares,
    "a search",
    "past that, find needs the knight, no wrap, no clue in mid-tour, and the holes and ends close together",
  );
  return finder.find({ graph: graphOf(board), kind, pins }, rounds);
}

/** A tour of a puzzle that stands in for another, and so proves nothing by having none. */
function tryPart(part: CheckedPuzzle, finder: Finder, find: () => TourOrProof | undefined) {
  const answer = refute(part, finder.meter) ?? find();
  return answer instanceof Uint32Array ? answer : undefined;
}

function findSymmetric(given: CheckedPuzzle, orbits: Orbits, finder: Finder): Uint32Array | Reason {
  const { board } = given;
  const { meter } = finder;
  if (board.size > DRAWN_SQUARES) {
    // The tour, its part, and its copies as it is turned to meet the pins.
    finder.requireBytes(4 * Uint32Array.BYTES_PER_ELEMENT * board.size);
    const joined = joinImages(given, orbits, finder.random, (part) => {
      finder.tried.add("joining the images of a part of the board");
      return tryPart(part, finder, () => build(part, finder, PART_ROUNDS));
    });
    if (joined) return joined;
  }
  const puzzle = withImpliedPins({ ...given, rules: [] });
  const reason = refute(puzzle, meter);
  if (reason) return { ...reason, message: `with the images of the pins, ${reason.message}` };
  board.requireArea(LIMITS.searchSquares, "a search", "give a start at most, and no holes");
  finder.requireBytes(2 * SEARCH_BYTES_A_VERTEX * board.area);
  const moves = new SymmetricSearch(puzzle, orbits, finder);
  let search: Search | undefined;
  for (let round = 0; ; round++) {
    const allowance = finder.allowanceFor(board.size, round);
    finder.tried.add("drawing each move with its images");
    let answer = exactly(moves.advance(allowance / 4), "no symmetric choice of moves makes one");
    if (answer) return settled(puzzle, answer);
    search ??= new Search(searchProblem(puzzle, meter), { meter });
    answer = finder.backtrack(search, allowance);
    if (answer) return settled(puzzle, answer);
  }
}
