// The linters must refuse what the oldest browsers lack, each for its own reason.

import assert from "node:assert/strict";
import test from "node:test";
import { ESLint } from "eslint";
import stylelint from "stylelint";

const FOLDER = "tournaments/static/tento";
const eslint = new ESLint({ overrideConfigFile: "scripts/browsers/eslint.config.js" });

async function faultsOf(file, code) {
  const path = `${FOLDER}/${file}`;
  if (file.endsWith(".js")) {
    const [{ messages }] = await eslint.lintText(code, { filePath: path });
    return messages.map(({ message }) => message);
  }
  const configFile = "scripts/browsers/stylelint.config.js";
  const { results } = await stylelint.lint({ code, codeFilename: path, configFile });
  return results[0].warnings.map(({ text }) => text);
}

// For each file: code that is too new, what its refusal says, and an older way that must pass.
const SAMPLES = {
  "main.js": [
    ["text.replace(/(?<=\\S)$/, ' ')", /lookbehind/, "text.replace(/\\S$/, '$& ')"],
    ["new RegExp('(?<!a)b')", /lookbehind/, "new RegExp('(?!a)b')"],
    ["target.form.requestSubmit()", /requestSubmit/, "target.form.submit()"],
    ["event.submitter.name", /submitter/, "event.target.name"],
    ["const { submitter } = event", /submitter/, "const { target } = event"],
    ["new FormData(form, button)", /newer/, "new FormData(form)"],
    ["dialog.showModal()", /showModal/, "dialog.focus()"],
    ["main.inert = true", /inert/, "main.hidden = true"],
    ["taps.at(-1)", /'at'/, "taps.slice(-1)"],
    ["taps.findLast(Boolean)", /findLast/, "taps.find(Boolean)"],
    ["Object.hasOwn(tap, 'id')", /hasOwn/, "Object.keys(tap)"],
    ["AbortSignal.timeout(1)", /timeout/, "new AbortController()"],
    ["structuredClone(tap)", /structuredClone/, "queueMicrotask(tap)"],
    ["form.querySelector('li:has(b)')", /newer/, "form.querySelector('li:is(b)')"],
    ["await fetch('/')", /top-level/, "async () => await fetch('/')"],
    ["class A { static {} }", /static block/, "class A { static a = 1 }"],
    ["/[a]/v", /Parsing error/, "/[a]/u"],
  ],
  "base.css": [
    ["li:has(b) { top: 0 }", /has/, "li:is(b) { top: 0 }"],
    ["a { height: 100dvh }", /dvh/, "a { height: 100vh }"],
    ["a { rotate: 1deg }", /rotate/, "a { transform: rotate(1deg) }"],
    ["a { overflow-wrap: anywhere }", /anywhere/, "a { overflow-wrap: break-word }"],
    ["a { color: color-mix(in srgb, red, blue) }", /color-mix/, "a { color: rgb(1 2 3) }"],
    ["a { b { top: 0 } }", /nesting/, "a b { top: 0 }"],
    [
      "@container (min-width: 1px) { a { top: 0 } }",
      /container/,
      "@supports (top: 0) { a { top: 0 } }",
    ],
    ["@layer base { a { top: 0 } }", /layer/, "@media print { a { top: 0 } }"],
    [
      "@media (width >= 1px) { a { top: 0 } }",
      /range|prefix/,
      "@media (min-width: 1px) { a { top: 0 } }",
    ],
  ],
  "tv-plain.js": [
    ["var f = () => 1", /Parsing error/, "var f = function () {}"],
    ["fetch('/')", /fetch/, "new XMLHttpRequest()"],
    ["shown.replaceWith(fresh)", /replaceWith/, "main.replaceChild(fresh, shown)"],
  ],
  "tv-plain.css": [
    ["a { display: grid }", /grid/, "a { display: flex }"],
    ["a { gap: 1px }", /gap/, "a { margin: 1px }"],
    ["a { color: var(--gold) }", /var/, "a { color: gold }"],
  ],
};

for (const [file, samples] of Object.entries(SAMPLES)) {
  for (const [tooNew, reason, older] of samples) {
    test(`${file}: ${tooNew}`, async () => {
      assert.match((await faultsOf(file, tooNew)).join(), reason);
      assert.deepEqual(await faultsOf(file, older), []);
    });
  }
}
