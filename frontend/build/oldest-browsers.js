// An ESLint rule: use nothing that a browser in package.json lacks. The build lowers new syntax,
// but cannot supply a method. Each name is found by its type, and looked up in MDN's tables.
//
// eslint-plugin-compat and tscompat both pass static methods such as AbortSignal.any.

import { createRequire } from "node:module";

import browserslist from "browserslist";

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

// A phone's Safari is the desktop's engine, less what a phone has no use for.
const BROWSERS = browserslist()
  .map((browser) => browser.split(" "))
  .filter(([name]) => name !== "ios_saf");

/**
 * MDN's entry for a member, if it has one.
 * @param {string | undefined} owner The interface as TypeScript names it, or undefined for a global.
 * @param {string} name
 */
function featureOf(owner, name) {
  if (!owner) return api[name] ?? api.Window[name] ?? javascript.builtins[name];
  const members = api[owner] ?? javascript.builtins[owner.replace(/Constructor$/, "")];
  return members?.[name] ?? members?.[`${name}_static`];
}

/**
 * The browsers that lack a feature, or have it only under another name or behind a flag.
 * @param {{support: Record<string, any>}} compatibility
 */
function browsersWithout({ support }) {
  return BROWSERS.filter(([name, version]) =>
    [support[name]].flat().every((entry) => {
      const added = parseFloat(`${entry.version_added}`.replace("≤", ""));
      const isDisguised = entry.prefix || entry.alternative_name || entry.flags;
      return isDisguised || !(added <= parseFloat(version));
    }),
  );
}

/** @type {import("eslint").Rule.RuleModule} */
export default {
  create(context) {
    const { program, getSymbolAtLocation, getTypeAtLocation } = context.sourceCode.parserServices;

    /** Reports `node` if it names a part of the platform, under any of `owners`, that is too new. */
    function check(node, owners) {
      const declaration = getSymbolAtLocation(node)?.declarations?.[0];
      if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return;

      const feature = [...owners(), declaration.parent.name?.text]
        .map((owner) => featureOf(owner, node.name))
        .find((entry) => entry?.__compat);
      const lacking = feature ? browsersWithout(feature.__compat) : [];
      if (!lacking.length) return;
      const names = lacking.map((browser) => browser.join(" ")).join(", ");
      context.report({ node, message: `${node.name} is missing from ${names}.` });
    }

    return {
      Identifier(node) {
        const { parent } = node;
        if (parent.type !== "MemberExpression" || parent.property !== node) {
          return check(node, () => []);
        }
        // `?.()` says that the code copes without it.
        if (parent.parent.type === "CallExpression" && parent.parent.optional) return;
        // A static method is declared on a type with no name, so go by its object's.
        check(node, () =>
          [parent.object.name, getTypeAtLocation(parent.object).symbol?.name].filter(Boolean),
        );
      },
    };
  },
};
