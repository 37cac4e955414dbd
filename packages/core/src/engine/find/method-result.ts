/** What a method gives: a tour's vertices, "none" as a proof, or undefined where it cannot tell. */
export type MethodResult = Uint32Array | "none" | undefined;

/** Is told of work done, in placements, and throws when the budget is spent. With 0, it looks at the clock. */
export type Spend = (placements: number) => void;

/** A method that can be paused. It yields the placements that each stretch of its work counts as. */
export type MethodRun = Generator<number, MethodResult>;
