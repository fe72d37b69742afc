// Holds the scripts to the browserslist of package.json.

import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import { data, featuresOf, tooNewFor } from "./too-new.js";

// Tento's own properties that share their name with something new.
const OURS = ["side", "storage", "when"];

/** A linter knows no types, so a member is refused when it is too new on everything that has it. */
function newMembers(isTooNew) {
  const [onTheirTypes, newNames, oldNames] = [new Set(), new Set(), new Set(OURS)];
  const types = [...featuresOf(data.api), ...featuresOf(data.javascript.builtins)];
  for (const [object, type] of types) {
    for (const [name, feature] of featuresOf(type)) {
      const property = name.replace(/_static$/, "");
      if (isTooNew(feature)) onTheirTypes.add(`${object}.${property}`);
      // A new type is refused by its own name, but an element is reached without naming its type.
      if ((isTooNew(type) && !object.startsWith("HTML")) || name !== property) continue;
      (isTooNew(feature) ? newNames : oldNames).add(property);
    }
  }
  return [
    ...[...onTheirTypes]
      .map((each) => each.split("."))
      .map(([object, property]) => ({ object, property })),
    ...[...newNames].filter((name) => !oldNames.has(name)).map((property) => ({ property })),
  ].map((each) => ({ ...each, message: "It is newer than the browserslist." }));
}

function newUses(isTooNew) {
  const selectors = featuresOf(data.css.selectors).filter(([, feature]) => isTooNew(feature));
  const pattern = `/:(${selectors.map(([name]) => name).join("|")})(?![\\w-])/`;
  const query =
    "CallExpression[callee.property.name=/^(querySelector|querySelectorAll|matches|closest)$/]";
  const uses = [
    `${query} Literal[value=${pattern}]`,
    `${query} TemplateElement[value.raw=${pattern}]`,
  ];
  if (isTooNew(data.api.FormData.FormData.submitter))
    uses.push("NewExpression[callee.name=FormData][arguments.length=2]");
  return uses.map((selector) => ({ selector, message: "This is newer than the browserslist." }));
}

function heldTo(floor, languageOptions) {
  const isTooNew = tooNewFor(floor);
  const refuse = (feature) => (isTooNew(feature) ? "error" : "off");
  const { classes, operators, regular_expressions } = data.javascript;
  return {
    languageOptions,
    plugins: { compat, es },
    settings: { browserslistOpts: { env: floor }, lintAllEsApis: true },
    rules: {
      "compat/compat": "error",
      "no-restricted-properties": ["error", ...newMembers(isTooNew)],
      "no-restricted-syntax": ["error", ...newUses(isTooNew)],
      // The parser refuses syntax newer than its `ecmaVersion`, and lets these through.
      "es/no-class-static-block": refuse(classes.static.initialization_blocks),
      "es/no-regexp-lookbehind-assertions": refuse(regular_expressions.lookbehind_assertion),
      "es/no-top-level-await": refuse(operators.await.top_level),
    },
  };
}

export default [
  { ignores: ["**/vendor/"] },
  { ignores: ["**/tv-plain.js"], ...heldTo("production", { ecmaVersion: 2022 }) },
  { files: ["**/tv-plain.js"], ...heldTo("tv", { ecmaVersion: 5, sourceType: "script" }) },
];
