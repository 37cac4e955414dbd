import fc from "fast-check";

const range = (length) => Array.from({ length }, (_, i) => i);

/** Every tour of a graph puzzle in its permanent order, by trying every path. */
export function plainGraphTours({ edges, vertices, kind = "any", start, end, prefix = [] }) {
  const order = vertices ?? [...new Set(edges.flat())];
  const joined = new Set(edges.flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
  const isCycles = kind === "closed" && (start ?? end ?? prefix[0]) === undefined;
  const found = [];
  const extend = (path) => {
    const closed = path.length >= 3 && joined.has(`${path[0]} ${path.at(-1)}`);
    if (path.length === order.length && path.length > 0) {
      const isOfKind = kind === "any" || closed === (kind === "closed");
      if (isOfKind && path.at(-1) === (end ?? path.at(-1))) found.push({ path, closed });
    }
    const due = prefix[path.length] ?? (path.length > 0 ? undefined : isCycles ? order[0] : start);
    for (const next of due === undefined ? order : [due]) {
      const isMove = path.length === 0 || joined.has(`${path.at(-1)} ${next}`);
      if (isMove && !path.includes(next)) extend([...path, next]);
    }
  };
  extend([]);
  return found;
}

/** From no vertices to eight, connected or not, with repeated edges, loops and any pins. */
export const graphPuzzles = fc.nat(8).chain((size) => {
  if (size === 0)
    return fc.record({ edges: fc.constant([]), kind: fc.constantFrom("any", "closed") });
  const names = range(size).map((i) => (i % 2 ? i : `v${i}`));
  const name = fc.constantFrom(...names);
  const shuffled = fc.shuffledSubarray(names, { minLength: size });
  const edges = fc.array(fc.tuple(name, name), {
    minLength: size - 1,
    maxLength: 3 * size,
    size: "max",
  });
  const kind = fc.constantFrom("any", "closed", "open");
  const pins = fc.constantFrom("", "", "", "start", "end", "start end", "prefix", "prefix end");
  return fc
    .tuple(edges, shuffled, shuffled, kind, pins)
    .map(([edges, vertices, order, kind, pins]) => ({
      edges,
      vertices,
      kind,
      ...(pins.includes("start") && { start: order[0] }),
      ...(pins.includes("prefix") && size > 2 && { prefix: order.slice(0, 2) }),
      ...(pins.includes("end") && { end: order.at(-1) }),
    }));
});

export const complete = (n) => range(n).flatMap((to) => range(to).map((from) => [from, to]));
