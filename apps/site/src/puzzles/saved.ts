/**
 * The visitor's puzzles, kept in the browser's storage. Every tab draws itself from the same list,
 * and changes it as it stands at that moment, so no tab can undo another's work. Where storage is
 * blocked or full, the list lasts as long as the page.
 */
import { signal } from "@preact/signals";
import { parseAddress } from "../address";
import type { Origin } from "./choices";
import { type Placed, Worksheet } from "./worksheet";

const KEY = "knights-tour-puzzles-1";
const KEPT_PUZZLES = 500;
/** Only so many of the latest keep their undo history, or are kept at all if they were never begun. */
const RECENT_PUZZLES = 10;

/** What the visitor has written on a puzzle. */
export interface Writing {
  filled: Placed[];
  pencil?: Placed[];
}

/** Every release must read these, so a new field is optional. The first three are the oldest. */
export interface Saved extends Writing {
  /** The puzzle's share address. */
  address: string;
  origin?: Origin;
  stepsLeft?: number;
  hints?: number;
  /** For Undo and Redo, each with the nearest last. */
  past?: Writing[];
  future?: Writing[];
}

/** The latest first. */
export const savedPuzzles = signal(stored() ?? []);
export const isStorageWorking = signal(true);

function stored(): Saved[] | undefined {
  try {
    const list: Saved[] = JSON.parse(localStorage.getItem(KEY) ?? "[]");
    return list.filter(
      (saved) => typeof saved?.address === "string" && Array.isArray(saved.filled),
    );
  } catch {
    return undefined;
  }
}

export function refresh(): void {
  if (isStorageWorking.value) savedPuzzles.value = stored() ?? savedPuzzles.value;
}

// A page that the Back button restores has missed the storage events in between.
for (const type of ["storage", "pageshow"]) addEventListener(type, refresh);

/** Changes some of what is kept of a puzzle, and makes it the latest. */
export function save(address: string, changes: Partial<Saved>): void {
  refresh();
  const all = savedPuzzles.value;
  const before = all.find((saved) => saved.address === address) ?? { filled: [], hints: 0 };
  const others = all.filter((saved) => saved !== before);
  const older = others
    .slice(RECENT_PUZZLES)
    .filter(isBegun)
    .map(({ past, future, ...saved }) => saved);
  const latest = { address, ...before, ...changes };
  savedPuzzles.value = [latest, ...others.slice(0, RECENT_PUZZLES), ...older].slice(
    0,
    KEPT_PUZZLES,
  );
  try {
    localStorage.setItem(KEY, JSON.stringify(savedPuzzles.value));
    isStorageWorking.value = true;
  } catch {
    isStorageWorking.value = false;
  }
}

export function isBegun({ filled, pencil = [] }: Saved): boolean {
  return filled.length + pencil.length > 0;
}

/** Undefined for an address that this release cannot open. */
export function stepsLeftOf({ stepsLeft, address, filled }: Saved): number | undefined {
  try {
    return stepsLeft ?? new Worksheet(parseAddress(address).puzzle, filled).stepsLeft;
  } catch {
    return undefined;
  }
}
