// The text by which a cursor finds its tour again.
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { type Tour, TourError } from "@knights-tour/core";

/**
 * A tour of a list, as a cursor holds it. A cell is `row * cols + col`, and the layouts of
 * `squares` are permanent:
 * - version 1: base64url of each cell, little-endian, in as few bytes as the board needs;
 * - version 2: base64url of the raw deflate of each cell less the one before, as 32-bit
 *   little-endian integers. It is empty where that too is long, and the number stands alone.
 */
export interface CursorFields {
  version: 1 | 2;
  number: string;
  squares: string;
}

/** In characters, so that two cursors fit an address and the least `BODY_MB`. */
const LONGEST_SQUARES = 4000;

function bytesPerCell(area: number): number {
  let bytes = 1;
  while (256 ** bytes < area) bytes++;
  return bytes;
}

/** The `squares` of version 1, of which a tour's id is made too. */
export function formatCells(cells: Uint32Array, area: number): string {
  const width = bytesPerCell(area);
  const bytes = Buffer.alloc(width * cells.length);
  for (let i = 0; i < cells.length; i++) bytes.writeUIntLE(cells[i], width * i, width);
  return bytes.toString("base64url");
}

export function parseCells(text: string, area: number): Uint32Array {
  const [bytes, width] = [Buffer.from(text, "base64url"), bytesPerCell(area)];
  return new Uint32Array(bytes.length / width).map((_, i) => bytes.readUIntLE(width * i, width));
}

export function cursorFieldsOf({ rows, cols, cells }: Tour, number: string): CursorFields {
  const plain = formatCells(cells, rows * cols);
  if (plain.length <= LONGEST_SQUARES) return { version: 1, number, squares: plain };
  const moves = Buffer.alloc(4 * cells.length);
  for (let i = 0; i < cells.length; i++) moves.writeInt32LE(cells[i] - (cells[i - 1] ?? 0), 4 * i);
  const deflated = deflateRawSync(moves).toString("base64url");
  return { version: 2, number, squares: deflated.length > LONGEST_SQUARES ? "" : deflated };
}

/** The cells that a cursor holds on a board of this area, not yet checked. */
export function cellsAt({ version, squares }: CursorFields, area: number): Uint32Array {
  if (version === 1) return parseCells(squares, area);
  let moves: Buffer;
  try {
    moves = inflateRawSync(Buffer.from(squares, "base64url"), { maxOutputLength: 4 * area });
  } catch {
    throw forged();
  }
  const cells = new Uint32Array(moves.length >> 2);
  for (let i = 0; i < cells.length; i++) cells[i] = (cells[i - 1] ?? 0) + moves.readInt32LE(4 * i);
  return cells;
}

export function forged(): TourError {
  return new TourError("BAD_TOUR", "the cursor holds no tour of this puzzle");
}
