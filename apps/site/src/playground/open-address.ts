import { parseAddress } from "../address";
import { bad, NO_CHECKSUM, type Outcome } from "../Notice";
import { nameOf } from "../squares";
import { figure, sentence } from "../wording";
import { type Game, gameOf } from "./game";

export interface Opened {
  /** There is none if the address cannot be opened. */
  game?: Game;
  hints?: boolean;
  /** What is wrong with the address, or may be. */
  warning?: Outcome;
}

export function openAddress(fragment: string): Opened {
  try {
    const { puzzle, given, hints, hasSum } = parseAddress(fragment);
    const game = gameOf(puzzle, given);
    return { game, hints, warning: illegalMove(game) ?? (hasSum ? undefined : NO_CHECKSUM) };
  } catch (error) {
    return { warning: bad("This address cannot be opened.", sentence((error as Error).message)) };
  }
}

function illegalMove({ setup, line, at, fault }: Game): Outcome | undefined {
  if (fault === undefined) return undefined;
  const [from, to] = [line[at - 1], fault].map((cell) => nameOf(setup, cell));
  const words = `Step ${figure(at + 1)}, ${to}, is not one move from ${from}. The path stops there.`;
  return bad("This address has an illegal move.", words);
}
