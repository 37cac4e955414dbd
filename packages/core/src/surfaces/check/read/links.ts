/** Weighs what constraint solvers print: moves in no order, or the successor of each square. */
import {
  type Candidate,
  counts,
  keyOfPair,
  movesOf,
  SAMPLE,
  STRONG,
  type Step,
  strongest,
} from "./evidence.js";
import { cellFrame, type Frame, type Framing, widthsOf } from "./frames.js";
import { weighPath, withLooseMove } from "./list.js";
import { itemsOf, type Row, spanOf } from "./notation.js";
import { type Source, setting } from "./source.js";
import type { Token } from "./tokens.js";

type Link = [from: Step, to: Step];

const SEEN = {
  moves: "these look like moves in no order",
  successors: "these numbers look like the successor of each square",
};
type LinkForm = keyof typeof SEEN;

const keyOf = ({ row, col }: Step): number => keyOfPair(row, col);

export function weighMoves(rows: Row[], framing: Framing, form: LinkForm, source: Source) {
  const moves = itemsOf(rows);
  const squares = moves.flatMap((move) => [move, move.to as Token]);
  const candidates = framing(squares, source).map((frame) => {
    const links = moves.map((move): Link => [frame.stepOf(move), frame.stepOf(move.to as Token)]);
    return weighLinks(links, frame, form, rows, source);
  });
  return strongest(candidates);
}

/** The last square of an open tour has no successor: a mark, a number off the board, or its own. */
export function weighSuccessors(rows: Row[], source: Source): Candidate | undefined {
  const tokens = itemsOf(rows);
  const area = tokens.length;
  if (counts(tokens)) return undefined;
  const candidates = widthsOf(area, source.context).flatMap((cols) =>
    [1, 0].map((from) => {
      const frame = cellFrame(area / cols, cols, from);
      const linksOf = (some: Token[]): Link[] =>
        some.flatMap((token, cell): Link[] => {
          const next = token.x - from;
          const square = frame.stepOf({ ...token, x: cell + from });
          return next >= 0 && next < area && next !== cell ? [[square, frame.stepOf(token)]] : [];
        });
      const isLikely = mostlyLegal(linksOf(tokens.slice(0, SAMPLE)), frame, source);
      return isLikely && weighLinks(linksOf(tokens), frame, "successors", rows, source);
    }),
  );
  return strongest(candidates);
}

/** The links that are legal moves, if most are. */
function mostlyLegal(links: Link[], frame: Frame, { context }: Source): Link[] | undefined {
  const legal = links.filter((link) => movesOf(link, frame, context).legal > 0);
  return legal.length > STRONG * links.length ? legal : undefined;
}

/** The evidence is that of all the links, and the verdict that of the path that they make. */
function weighLinks(links: Link[], frame: Frame, form: LinkForm, rows: Row[], source: Source) {
  const { context } = source;
  const size = context.board?.size ?? frame.rows * frame.cols;
  if (links.length <= size / 2 || links.length > 2 * size) return undefined;
  const lawful = mostlyLegal(links, frame, source);
  if (!lawful) return undefined;
  // Moves that follow on from each other are a list.
  const joined = links.filter(([from], i) => i > 0 && keyOf(from) === keyOf(links[i - 1][1]));
  if (!context.as && joined.length > STRONG * links.length) return undefined;
  // A move may be written twice, so the count of its squares stands for that of the steps.
  const steps = new Set(links.flat().map(keyOf)).size;
  const legal = Math.round(((steps - 1) * lawful.length) / links.length);

  const [row, col] = context.startOn(frame) ?? [0, 0];
  const { path, unused } = follow(links, keyOfPair(row, col));
  let list = weighPath(path, frame, rows, source);
  if (unused && list.isComplete) list = withLooseMove(list, size, unused[0].token, source);
  const refuse = () => source.refusal(spanOf(rows), SEEN[form], setting("as", form));
  const evidence = {
    steps,
    different: steps,
    legal,
    faults: links.length - lawful.length,
    lacks: Infinity,
  };
  return { ...list, ...evidence, otherThing: context.as ? undefined : refuse };
}

/** Follows links from a square that none enters, or else from `start`, until one returns or is absent. */
function follow(all: Link[], start: number): { path: Step[]; unused?: Link } {
  // Where many squares are left twice, the moves have no direction.
  const hasDirection = new Set(all.map(([from]) => keyOf(from))).size > 0.9 * all.length;
  const links = hasDirection ? all : [...all, ...all.map(([from, to]): Link => [to, from])];
  const exits = new Map<number, Map<number, Link>>();
  for (const link of links) {
    const [from, to] = link.map(keyOf);
    exits.set(from, (exits.get(from) ?? new Map()).set(to, link));
  }
  const entered = new Set(links.map(([, to]) => keyOf(to)));
  const isEnd = (key: number) => (hasDirection ? !entered.has(key) : exits.get(key)?.size === 1);
  const starts = [start, ...exits.keys()].filter((key) => exits.has(key));
  let at = starts.find(isEnd) ?? starts[0];

  const [path, visited]: [Step[], Set<number>] = [[], new Set()];
  while (!visited.has(at)) {
    const [link] = exits.get(at)?.values() ?? [];
    if (!link) break;
    if (visited.add(at).size === 1) path.push(link[0]);
    path.push(link[1]);
    exits.get(at)?.delete(keyOf(link[1]));
    if (!hasDirection) exits.get(keyOf(link[1]))?.delete(at);
    at = keyOf(link[1]);
  }
  return { path, unused: [...exits.values()].flatMap((left) => [...left.values()])[0] };
}
