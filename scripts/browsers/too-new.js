// What MDN's compatibility data says that the oldest browsers of package.json's browserslist lack.

import { createRequire } from "node:module";
import browserslist from "browserslist";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const MDN_NAMES = { ios_saf: "safari_ios" };
const number = (version) => parseFloat(String(version).replace("≤", ""));

/** `floor` is a key of the browserslist. Gives each browser's oldest version. */
function oldestVersions(floor) {
  const oldest = {};
  for (const [name, version] of browserslist(null, { env: floor }).map((each) => each.split(" "))) {
    const browser = MDN_NAMES[name] ?? name;
    oldest[browser] = Math.min(oldest[browser] ?? Infinity, number(version));
  }
  return Object.entries(oldest);
}

function works(support, version) {
  const {
    version_added,
    version_removed,
    flags,
    prefix,
    alternative_name,
    partial_implementation,
  } = support;
  // A part that was later completed, such as `event.submitter` in Safari 15, had a real bug.
  const isBroken = partial_implementation && version_removed;
  return number(version_added) <= version && !flags && !prefix && !alternative_name && !isBroken;
}

/** Gives a function that says whether a feature of `data` is too new for that floor. */
export function tooNewFor(floor) {
  const browsers = oldestVersions(floor);
  return ({ __compat: { support } }) =>
    browsers.some(
      ([browser, version]) => ![support[browser] ?? []].flat().some((each) => works(each, version)),
    );
}

/** The features directly under one of `data`, with their names. */
export function featuresOf(parent) {
  return Object.entries(parent).filter(
    ([name, feature]) => name !== "__compat" && feature.__compat,
  );
}
