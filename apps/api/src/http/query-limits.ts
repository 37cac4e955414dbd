import { maxAliasesRule } from "@escape.tech/graphql-armor-max-aliases";
import { maxDepthRule } from "@escape.tech/graphql-armor-max-depth";
import { MaxTokensParserWLexer } from "@escape.tech/graphql-armor-max-tokens";
import { type DocumentNode, isIntrospectionType, type ValidationRule } from "graphql";
import { figure, TooExpensive } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { AppPlugin } from "./server-context.js";

const UNITS = {
  tokens: "tokens (pass long lists as variables)",
  depth: "levels of fields",
  aliases: "aliases",
  introspectionAliases: "aliases in its introspection",
  aliasLength: "characters in an alias",
};

/** Thrown rather than reported, so that the other rules never see such a query. */
function refuse(limit: keyof typeof UNITS): never {
  const maximum = LIMITS[limit];
  const message = `the query has more than ${figure(maximum)} ${UNITS[limit]}`;
  throw new TooExpensive(message, { limit, maximum }, { status: 400, spec: true });
}

const armor = (limit: "tokens" | "depth" | "aliases") => ({
  n: LIMITS[limit],
  onReject: [() => refuse(limit)],
});

/** Introspection is not charged to the request's budget, so its size is bounded here. */
const introspectionSizeRule: ValidationRule = (context) => {
  let aliases = 0;
  return {
    Field({ alias, name }) {
      if (!alias) return;
      if (alias.value.length > LIMITS.aliasLength) refuse("aliasLength");
      const parent = context.getParentType();
      if (name.value === "__schema" || (parent && isIntrospectionType(parent))) aliases++;
      if (aliases > LIMITS.introspectionAliases) refuse("introspectionAliases");
    },
  };
};

/** An error's line and column cost a scan of the query, so a long query's errors go without. */
function parse(query: string): DocumentNode {
  const noLocation = query.length > 10_000 || query.split(/\r\n|[\r\n]/).length > 300;
  const options = { ...armor("tokens"), noLocation };
  return new MaxTokensParserWLexer(query, options).parseDocument();
}

/** The limits on a query's text, which hold before any field runs. */
export function useQueryLimits(): AppPlugin {
  const rules = [
    maxDepthRule({ ...armor("depth"), flattenFragments: true }),
    maxAliasesRule({ ...armor("aliases"), allowList: [] }),
    introspectionSizeRule,
  ];
  return {
    onParse: ({ setParseFn }) => setParseFn((source) => parse(source as string)),
    onValidate({ addValidationRule }) {
      for (const rule of rules) addValidationRule(rule);
    },
  };
}
