/** What a method gives: a tour's cells, "none" as a proof, or undefined where it cannot tell. */
export type MethodResult = Uint32Array | "none" | undefined;

/** Is told of work done, in placements, and throws when the budget is spent. */
export type Spend = (placements: number) => void;
