// Refuses CSS that the browsers in package.json do not know.
import { createRequire } from "node:module";

const { browserslist } = createRequire(import.meta.url)("./package.json");

export default {
  plugins: ["stylelint-browser-compat"],
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [true, { browserslist, allow: { partialImplementation: true } }],
  },
};
