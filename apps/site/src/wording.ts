/** A number as the site writes it: 8,840. */
export function figure(value: number | bigint): string {
  return value.toLocaleString("en");
}

/** A number with its noun: 1 tour, 304 tours. */
export function counted(value: number | bigint, noun: string): string {
  return `${figure(value)} ${noun}${Number(value) === 1 ? "" : "s"}`;
}

/** Words in a row: a1, b3 and c5. */
export function listed(words: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(words);
}

/** The core's messages are clauses. Square names keep their small letter. */
export function sentence(clause: string): string {
  return `${clause.replace(/^[a-z](?![a-z]?\d)/, (letter) => letter.toUpperCase())}.`;
}
