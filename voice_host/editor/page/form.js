// Runs the form: opens the mystery, keeps and checks each change, and saves, speaks and prints.

import { byId, make, show, write } from "./dom.js";
import { isBlank, part, soundsOf } from "./entries.js";
import { draw, showRemarks, unfold } from "./fields.js";
import { showFaultyLines, startMending } from "./mending.js";
import { ask, askNow } from "./requests.js";

const PAUSE_MS = 300;
const player = new Audio();
let opened, draft, firstMistake, timer, isKeeping;
// How many changes have been made, and how many of them the program has kept and saved.
let changes = 0;
let kept = 0;
let saved = 0;

const say = (words) => write(byId("status"), words);
const tell = (words) => write(byId("news"), words);
const guarded = (action) => (...given) => action(...given).catch((error) => say(error.message));

function report({ remarks }) {
  if (draft.form) {
    const shown = showRemarks(draft.form, remarks);
    firstMistake = shown.firstMistake;
    if (shown.news.length) tell(shown.news.join(" "));
  } else {
    firstMistake = showFaultyLines(draft, remarks, change);
  }
  const count = remarks.filter((remark) => remark.is_mistake).length;
  show("first-mistake", count > 0);
  show("for-hunt", Boolean(draft.form) && !isBlank(part(draft.form, "hunt")));
  if (count) say(`${count} ${count === 1 ? "thing" : "things"} to mend before you save. Your work is kept.`);
  else say(saved === changes && draft.basis ? "Saved, and ready to play." : "No mistakes. Press Save when you are done.");
}

// An answer that comes after a further change is out of date, and another is on its way.
async function send(name, more) {
  clearTimeout(timer);
  const sent = changes;
  const reply = await ask(name, { draft, ...more });
  if (reply.outcome === "saved") [draft.basis, saved] = [reply.basis, sent];
  if (sent === changes) report(reply);
  return reply;
}

// Each change is kept at once, since the tab may close at any moment.
async function keep() {
  isKeeping = true;
  try {
    while (kept < changes) {
      const sent = changes;
      await ask("keep", { draft });
      kept = Math.max(kept, sent);
    }
  } finally {
    isKeeping = false;
  }
}

function change() {
  changes += 1;
  if (!isKeeping) guarded(keep)();
  clearTimeout(timer);
  timer = setTimeout(guarded(() => send("check")), PAUSE_MS);
}

async function hear(words) {
  if (!words.trim()) return say("Type something there first.");
  player.pause();
  const before = byId("status").textContent;
  const waiting = "Getting the host's voice ready…";
  say(waiting);
  const { wav } = await askNow("hear", { words, sounds: soundsOf(draft.form) });
  if (byId("status").textContent === waiting) say(before === waiting ? "" : before);
  URL.revokeObjectURL(player.src);
  const bytes = Uint8Array.from(atob(wav), (c) => c.charCodeAt(0));
  player.src = URL.createObjectURL(new Blob([bytes], { type: "audio/wav" }));
  await player.play();
}

function drawDraft() {
  show("form", Boolean(draft.form));
  show("playing", Boolean(draft.form));
  show("mending", !draft.form);
  if (!draft.form) return startMending(draft, change);
  const on = { change, tell, hear: guarded(hear) };
  document.querySelectorAll("[data-keys]").forEach((section) => {
    const fields = opened.fields.parts.filter((field) => section.dataset.keys.split(" ").includes(field.key));
    section.textContent = "";
    section.append(...fields.map((field) => draw(field, part(draft.form, field.key), { name: field.label, on })));
  });
}

async function open(how) {
  clearTimeout(timer);
  kept = changes;
  opened = await ask(how);
  draft = opened.draft;
  saved = opened.restored ? -1 : changes;
  show("restored", opened.restored);
  show("changed", false);
  write(byId("play-all"), `voice-host play ${opened.game}`);
  write(byId("play-hunt"), `voice-host play ${opened.game} --hunt`);
  drawDraft();
  await send("check");
}

async function useForm(how) {
  draft.form = (await ask(how, { draft })).form;
  draft.text = "";
  drawDraft();
  byId("form").querySelector("input").focus();
  change();
}

function goToMistake() {
  if (!firstMistake) return;
  unfold(firstMistake);
  firstMistake.focus();
  firstMistake.scrollIntoView({ block: "center" });
}

async function save(anyway) {
  // Saving keeps the draft too, and a later "keep" would bring it back as unsaved.
  kept = changes;
  const { outcome, copy } = await send("save", { anyway });
  show("changed", outcome === "changed");
  if (outcome === "mistakes") return goToMistake();
  if (outcome === "changed") {
    say("Not saved, because the file has changed somewhere else.");
    return byId("anyway").focus();
  }
  show("restored", false);
  show("playing", true);
  write(byId("saved-as"), `It is saved as ${opened.path}.${copy ? ` The file as it was is kept as ${copy}.` : ""}`);
  byId("playing-heading").focus();
  byId("playing").scrollIntoView();
}

async function printSheets() {
  const { sheets } = await ask("sheets", { draft });
  const sources = sheets.map((svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`);
  const pictures = sources.map((src) => make("img", { alt: "A sheet to print", src }));
  byId("sheets").textContent = "";
  byId("sheets").append(...pictures);
  await Promise.all(pictures.map((picture) => picture.decode()));
  print();
}

byId("save").onclick = guarded(() => save(false));
byId("anyway").onclick = guarded(() => save(true));
byId("first-mistake").onclick = goToMistake;
byId("fill").onclick = guarded(() => useForm("fill"));
byId("afresh").onclick = guarded(() => useForm("afresh"));
byId("print").onclick = guarded(printSheets);
document.querySelectorAll(".discard").forEach((button) => {
  button.onclick = guarded(async () => {
    if (!confirm("Throw away the changes that you have not saved?")) return;
    await open("discard");
    byId(draft.form ? "form" : "mending").querySelector("input, summary").focus();
  });
});

// The browser asks before it closes a tab whose last change has not been kept.
addEventListener("beforeunload", (event) => {
  if (kept === changes) return;
  event.preventDefault();
  event.returnValue = "unsaved";
});

const prefers = (wish) => matchMedia(`(${wish})`).matches;
const shade = prefers("prefers-color-scheme: dark") ? "dark" : "light";
document.documentElement.dataset.theme = prefers("prefers-contrast: more") ? "contrast" : shade;
guarded(open)("open");
