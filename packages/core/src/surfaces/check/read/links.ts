/** Weighs what constraint solvers print: moves in no order, or the successor of each square. */
import {
  type Candidate,
  isCounting,
  keyOf,
  movesOf,
  SAMPLE,
  STRONG,
  set,
  strongest,
  type WrittenStep,
} from "./evidence.js";
import { asCells, type Frame, type Framing } from "./frames.js";
import type { Item } from "./lines.js";
import { weighPath } from "./list.js";
import type { Source } from "./source.js";

type Link = [from: WrittenStep, to: WrittenStep];

const SEEN = { moves: "moves in no order", successors: "the successor of each square" };

const keyOfStep = ({ row, col }: WrittenStep): number => keyOf(row, col);

/** The last square of an open tour has no successor: a mark, a number off the board, or its own. */
export function weighSuccessors(tokens: Item[], source: Source): Candidate | undefined {
  const weighFrom = (from: number) => {
    const all = tokens.map((to, cell) => ({ ...to, x: cell + from, to }));
    const moves = all.filter(({ x, to }) => to.x >= from && to.x < from + all.length && to.x !== x);
    return weighMoves(moves, (_, context) => asCells(all, context), "successors", source);
  };
  return isCounting(tokens) ? undefined : strongest([1, 0].map(weighFrom));
}

/** The evidence is that of all the moves, and the verdict that of the path that they make. */
export function weighMoves(moves: Item[], framing: Framing, as: keyof typeof SEEN, source: Source) {
  const { context } = source;
  const weighOn = (frame: Frame): Candidate | undefined => {
    const linkOf = (move: Item): Link => [frame.stepOf(move), frame.stepOf(move.to as Item)];
    const sample = moves.slice(0, SAMPLE).map(linkOf);
    const share =
      sample.filter((link) => movesOf(link, frame, context).legal).length / sample.length;
    const size = context.board?.size ?? frame.rows * frame.cols;
    if (!(share > STRONG && 2 * moves.length > size && moves.length <= 2 * size)) return undefined;
    // Moves that follow on from each other are a list.
    const joins = ([from]: Link, i: number) =>
      i > 0 && keyOfStep(from) === keyOfStep(sample[i - 1][1]);
    if (!context.as && sample.filter(joins).length > STRONG * sample.length) return undefined;

    const links = moves.map(linkOf);
    const [path, unused] = follow(links, keyOf(...(context.startOn(frame) ?? [0, 0])));
    const broken =
      unused && path.length >= size ? { steps: size, from: unused[0].token } : undefined;
    const steps = new Set(links.flat().map(keyOfStep)).size;
    const [legal, illegal] = [share, 1 - share].map((part) => Math.round(part * (steps - 1)));
    // Where a list in order has as much evidence, it is the plainer reading.
    const evidence = { steps, moves: { legal, illegal, adjacent: 0 }, faults: illegal + 2 };
    const list = { ...weighPath(path, frame, source, broken), ...evidence, lacks: Infinity };
    return context.as ? list : { ...list, other: [`this looks like ${SEEN[as]}`, set("as", as)] };
  };
  const squares = moves.flatMap((move) => [move, move.to as Item]);
  return strongest(framing(squares, context).map(weighOn));
}

/** Follows links from a square that none enters, or else from `start`, until one returns or is absent. */
function follow(all: Link[], start: number): [path: WrittenStep[], unused?: Link] {
  // Where many squares are left twice, the moves have no direction.
  const hasDirection = new Set(all.map(([from]) => keyOfStep(from))).size > 0.9 * all.length;
  const links = hasDirection ? all : [...all, ...all.map(([from, to]): Link => [to, from])];
  const exits = new Map<number, Map<number, Link>>();
  for (const link of links) {
    const [from, to] = link.map(keyOfStep);
    exits.set(from, (exits.get(from) ?? new Map()).set(to, link));
  }
  const entered = new Set(links.map(([, to]) => keyOfStep(to)));
  const isEnd = (key: number) => (hasDirection ? !entered.has(key) : exits.get(key)?.size === 1);
  const starts = [start, ...exits.keys()].filter((key) => exits.has(key));
  const [path, visited]: [WrittenStep[], Set<number>] = [[], new Set()];
  for (let at = starts.find(isEnd) ?? starts[0]; !visited.has(at) && exits.get(at)?.size; ) {
    const [[next, link]] = exits.get(at) as Map<number, Link>;
    path.push(...(visited.add(at).size === 1 ? link : [link[1]]));
    exits.get(at)?.delete(next);
    if (!hasDirection) exits.get(next)?.delete(at);
    at = next;
  }
  return [path, [...exits.values()].flatMap((left) => [...left.values()])[0]];
}
