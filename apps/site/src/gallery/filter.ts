/** Which tours the gallery shows. It lives in the address: `?start=a5&end=c3&shapes=1`. */
export interface Filter {
  start?: string;
  end?: string;
  /** Whether to keep only the first tour of each shape. */
  shapes?: boolean;
}

interface Tile {
  start: string;
  end: string;
  shape: number;
}

/** Reads a query. Other parameters are left alone, since mailers and feeds add their own. */
export function parseFilter(query: string): Filter {
  const fields = new URLSearchParams(query);
  const read = (name: string, pattern: RegExp, expected: string): string | undefined => {
    const value = fields.get(name)?.trim().toLowerCase() || undefined;
    if (value === undefined || pattern.test(value)) return value;
    throw new Error(`The address has ${name}=${fields.get(name)}, which is not ${expected}.`);
  };
  const square = (name: string) => read(name, /^[a-e][1-5]$/, "a square from a1 to e5");
  return {
    start: square("start"),
    end: square("end"),
    shapes: read("shapes", /^[01]$/, "0 or 1") === "1",
  };
}

/** The query, `?` included, or nothing where every tour is shown. */
export function formatFilter({ start, end, shapes }: Filter): string {
  const fields = [start && `start=${start}`, end && `end=${end}`, shapes && "shapes=1"];
  return fields.some(Boolean) ? `?${fields.filter(Boolean).join("&")}` : "";
}

export function applyFilter<T extends Tile>(tiles: readonly T[], filter: Filter): T[] {
  const seen = new Set<number>();
  return tiles.filter(({ start, end, shape }) => {
    if ((filter.start ?? start) !== start || (filter.end ?? end) !== end) return false;
    if (filter.shapes && seen.has(shape)) return false;
    seen.add(shape);
    return true;
  });
}
