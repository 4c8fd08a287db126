// Draws the private part: secrets, hand and notebook. What is covered is not in the document at all.

import { unread } from "./cover.js";
import { byId, list, make, place, show, write } from "./dom.js";
import { hasPicture, picturesOf, strip } from "./look.js";
import { drawNotebook } from "./notebook.js";
import { preferences } from "./preferences.js";
import { canKeepAwake } from "./talk-awake.js";

const newSecrets = (count) => (count === 1 ? "1 new secret" : `${count} new secrets`);

export function drawSeat(cover, { table, pawns, byEar, earphones, unsaved }, actions) {
  const { page, visible } = cover;
  show("seat", page && !table.together);
  show("private", visible);
  drawSecrets(cover);
  // A seal waits where it is always in view.
  if (page && cover.sealed && !byEar) place("uncover", byId("latest"), byId("jump"));
  else place("uncover", byId("seat"), byId("by-ear"));
  drawHand(visible?.hand ?? []);
  drawNotebook(visible?.notebook ?? [], { saved: visible?.marks ?? {}, unsaved, table }, actions.mark);
  if (!page) return;

  const heading = cover.shared && !visible ? `For ${page.player} only` : `${page.player}'s seat`;
  const title = ([words, pawn]) => make("span", {}, ...picturesOf(pawn), words);
  list(byId("seat-heading"), [[heading, pawns[page.player]]], title);
  show("sleep-advice", !canKeepAwake());
  show("advice", !preferences.advised && (earphones || !canKeepAwake()));
  show("by-ear", byEar);
  write(byId("by-ear"), `Audio only. ${cover.sealed ? newSecrets(cover.sealed) : "Nothing new"} to hear.`);
  show("uncover", !byEar && (table?.game || page.secrets.length) && (!visible || cover.sealed));
  byId("uncover").classList.toggle("sealed", cover.sealed > 0);
  const what = cover.sealed ? newSecrets(cover.sealed) : "my secrets and notebook";
  write(byId("uncover-label"), cover.shared && !visible ? `I am ${page.player}: show ${what}` : `Show ${what}`);
  drawPasses(cover.pages.filter((other) => other !== page), { turn: table?.turn, pawns }, actions.passTo);
}

export function drawEarphones({ mode, testPlayed }, offered, page) {
  const forEarphones = document.querySelectorAll("#earphones, #earphone-advice, .for-earphones");
  forEarphones.forEach((element) => (element.hidden = !offered));
  show("ear-question", mode === "testing");
  show("ear-yes", mode === "testing" && testPlayed);
  show("ear-again", mode === "testing" || (mode === "on" && page.secrets.length));
  write(byId("ear-again"), mode === "on" ? "Hear my last secret" : "Play the test again");
  const labels = { off: "Test my earphones", testing: "No, stop", on: "Switch earphones off" };
  write(byId("ear-switch"), labels[mode]);
}

function drawSecrets({ page, visible, since, latest }) {
  const { secrets = [], notebook = [] } = visible ?? {};
  const isRuledOut = (id) => notebook.some((note) => note.card.id === id && note.status === "ruled-out");
  const slip = ({ number, text, about }) =>
    make("li", { tabIndex: -1, value: number }, ...strip(about, isRuledOut), make("p", {}, text));
  const isLatest = ({ number }) => latest.includes(number);
  const others = secrets.filter((secret) => !isLatest(secret));
  const earlier = others.filter((secret) => secret.number <= since);
  list(byId("latest-secrets"), page?.secrets.filter(isLatest) ?? [], slip);
  list(byId("secrets"), others.slice(earlier.length), slip);
  list(byId("earlier-secrets"), earlier, slip);
  show("secrets-heading", others.length > earlier.length || !secrets.length);
  show("no-secrets", !secrets.length);
  show("earlier", earlier.length);
}

function drawHand(hand) {
  show("cards", hand.length);
  list(byId("hand"), hand, ({ id, kind, label, group }) => {
    const face = [...picturesOf(hasPicture(id) ? id : kind), make("b", {}, label)];
    return make("li", { className: "card" }, make("small", {}, group), " ", ...face);
  });
}

function drawPasses(others, { turn, pawns }, passTo) {
  const build = ({ player }) => {
    const label = [make("span", {}, ...picturesOf(pawns[player]), `Pass it to ${player}`), " ", make("small")];
    return make("li", {}, make("button", { onclick: () => passTo(player) }, ...label));
  };
  list(byId("passes"), others, build, {
    key: ({ player }) => JSON.stringify([player, pawns[player]]),
    update(item, other) {
      const news = [other.player === turn && "To play", unread(other) && newSecrets(unread(other))];
      write(item.querySelector("small"), news.filter(Boolean).join(", "));
      item.firstChild.classList.toggle("primary", other.player === turn);
    },
  });
}
