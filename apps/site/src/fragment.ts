/**
 * Calls `open` with the address's fragment, now and each time that the visitor goes to another.
 * A link such as "skip to content" names a place on the page and not a puzzle, so the address that
 * it replaced is put back.
 */
export function followFragment(open: (fragment: string) => void): void {
  const namesPlace = (): boolean => document.getElementById(location.hash.slice(1)) !== null;
  addEventListener("hashchange", ({ oldURL }) => {
    if (namesPlace()) history.replaceState(null, "", oldURL);
    else open(location.hash);
  });
  open(namesPlace() ? "" : location.hash);
}
