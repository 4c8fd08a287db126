// Refuses JavaScript that the browsers in package.json cannot run: syntax, built-ins and web APIs.
import { createRequire } from "node:module";
import browserslist from "browserslist";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import globals from "globals";

const require = createRequire(import.meta.url);
const { api } = require("@mdn/browser-compat-data");
const { browserslist: targets } = require("./package.json");

function isSupported({ __compat: { support } }) {
  return browserslist(targets).every((target) => {
    const [browser, version] = target.replace("ios_saf", "safari_ios").split(" ");
    return [support[browser]].flat().some((entry) => {
      const isPlain = !(entry.prefix || entry.alternative_name || entry.flags);
      const since = parseFloat(String(entry.version_added).replace("≤", ""));
      return isPlain && since <= parseFloat(version) && !(parseFloat(entry.version_removed) <= parseFloat(version));
    });
  });
}

// The compat plugin sees only what is reached from a global, so it would miss `dialog.showModal()`.
// A linter knows no types, so a method is refused only if nothing in the old browsers has its name.
const members = Object.values(api).flatMap((each) => Object.entries(each).filter(([name]) => name !== "__compat"));
const builtIns = [Object, Array, String, Map, Set, Promise, Function, RegExp, Date].flatMap((each) => [each, each.prototype]);
const known = new Set([
  ...members.filter(([, member]) => isSupported(member)).map(([name]) => name.replace("_static", "")),
  ...builtIns.flatMap(Object.getOwnPropertyNames),
]);
const onPage = /^(HTML\w*Element|Element|Node|Document|Navigator|Window|Crypto|Abort\w+|URL\w*|Blob|Response|MediaDevices)$/;
const newMethods = Object.keys(api)
  .filter((name) => onPage.test(name))
  .flatMap((name) => Object.keys(api[name]).map((member) => member.replace("_static", "")))
  .filter((name) => !known.has(name));

export default [
  {
    languageOptions: { ecmaVersion: 2021, globals: { ...globals.browser, ...globals.audioWorklet } },
    plugins: { compat, "es-x": es },
    settings: { targets, lintAllEsApis: true, "es-x": { aggressive: true } },
    rules: {
      // Both browsers have ES2021, but for these three. Iterator helpers share their names with arrays' methods.
      ...Object.fromEntries(
        Object.entries(es.configs["flat/restrict-to-es2021"].rules).filter(([rule]) => !rule.includes("iterator-prototype")),
      ),
      "es-x/no-regexp-lookbehind-assertions": "error",
      "es-x/no-weakrefs": "error",
      "es-x/no-shared-array-buffer": "error",
      "compat/compat": "error",
      "no-undef": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: `CallExpression[optional=false] > MemberExpression.callee[optional=false][property.name=/^(${newMethods.join("|")})$/]`,
          message: `This method is missing from one of: ${targets.join(", ")}. If the page can do without it, call it with "?.".`,
        },
      ],
    },
  },
];
