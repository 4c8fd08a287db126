// Shows a file that the form cannot hold yet: each faulty line in a field of its own, and the whole text.

import { byId, list, make, named, write } from "./dom.js";

export function startMending(draft, onChange) {
  byId("source").value = draft.text;
  byId("source").oninput = () => {
    draft.text = byId("source").value;
    onChange();
  };
}

// Returns the field of the first mistake.
export function showFaultyLines(draft, remarks, onChange) {
  const mistakes = remarks.filter((remark) => remark.is_mistake);
  const linesOf = () => byId("source").value.split("\n");
  // A line that has just been mended stays while it is being typed in.
  const typedIn = Number(document.activeElement.dataset.line ?? -1);
  const numbers = [...new Set([...mistakes.map((remark) => remark.line), typedIn])].filter((line) => line >= 0);

  function build(line) {
    const remark = make("p", { id: `remark-${line}`, className: "remark" });
    if (!line) return make("li", {}, remark);
    const input = named(make("input", { spellcheck: false }), { "data-line": line, "aria-describedby": remark.id });
    input.oninput = () => {
      const lines = linesOf();
      lines[line - 1] = input.value;
      draft.text = byId("source").value = lines.join("\n");
      onChange();
    };
    return make("li", { className: "field" }, make("label", {}, `Line ${line}`, input), remark);
  }

  function update(row, line) {
    const words = mistakes.filter((remark) => remark.line === line).map(({ text }) => text[0].toUpperCase() + text.slice(1));
    write(row.lastChild, words.join("\n") || "This line is fine now.");
    row.lastChild.classList.toggle("mistake", words.length > 0);
    if (line && line !== typedIn) row.querySelector("input").value = linesOf()[line - 1] ?? "";
  }

  list(byId("faulty-lines"), numbers.sort((a, b) => a - b), build, { update });
  return mistakes.length ? (byId("faulty-lines").querySelector("input") ?? byId("source")) : undefined;
}
