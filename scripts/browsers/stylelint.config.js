// Holds the styles to the browserslist of package.json.

import browserslist from "browserslist";
import { data, featuresOf, tooNewFor } from "./too-new.js";

/** The plugin knows properties, but few of their keywords, such as `overflow-wrap: anywhere`. */
function newKeywords(isTooNew) {
  const refused = {};
  for (const [name, property] of featuresOf(data.css.properties)) {
    const keywords = featuresOf(property).filter(([, keyword]) => isTooNew(keyword));
    if (keywords.length && !isTooNew(property))
      refused[name] = keywords.map(([keyword]) => keyword);
  }
  delete refused.cursor; // an iPhone has none
  return refused;
}

function heldTo(floor) {
  const isTooNew = tooNewFor(floor);
  // Safari's outline only lacks round corners, and `appearance` follows its prefixed form.
  const allow = { features: ["properties.outline", "properties.appearance"], prefix: true };
  return {
    "plugin/browser-compat": [true, { browserslist: browserslist(null, { env: floor }), allow }],
    "declaration-property-value-disallowed-list": newKeywords(isTooNew),
    "function-disallowed-list": isTooNew(data.css.types.var) ? ["var"] : null,
    "max-nesting-depth": isTooNew(data.css.selectors.nesting) ? 0 : null,
  };
}

export default {
  plugins: ["stylelint-browser-compat"],
  reportDescriptionlessDisables: true,
  reportNeedlessDisables: true,
  rules: heldTo("production"),
  overrides: [{ files: ["**/tv-plain.css"], rules: heldTo("tv") }],
};
