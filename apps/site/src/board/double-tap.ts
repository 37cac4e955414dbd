import { useRef } from "preact/hooks";

/** A second tap would undo the first or play on, so one that comes this soon is part of it. */
const DOUBLE_TAP_MS = 400;

/** Gives a test of whether a click is the second half of a double tap on a place. A key never is. */
export function useDoubleTap(): (click: MouseEvent, place: number) => boolean {
  const first = useRef({ place: -1, time: 0 });
  return ({ detail, timeStamp }, place) => {
    const isSoon = timeStamp - first.current.time < DOUBLE_TAP_MS;
    if (detail > 0 && place === first.current.place && isSoon) return true;
    first.current = { place, time: timeStamp };
    return false;
  };
}
