/**
 * Lets an answer whose own fields hold a `bigint` pass `JSON.stringify`, which then writes it as a
 * decimal string. The method is not enumerable, so the answer still prints, compares and clones as
 * plain data. A copy made by spreading needs it again.
 */
export function withJson<Answer extends object>(answer: Answer): Answer {
  return Object.defineProperty(answer, "toJSON", TO_JSON);
}

const TO_JSON: PropertyDescriptor = {
  configurable: true,
  writable: true,
  value(this: object): object {
    const fields = Object.entries(this);
    return Object.fromEntries(
      fields.map(([name, value]) => [name, typeof value === "bigint" ? `${value}` : value]),
    );
  },
};
