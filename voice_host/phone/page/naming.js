// The name boxes of the lobby and of a latecomer, and the names that this phone has given.

import { byId, list, make, plainText, show, write } from "./dom.js";

// What was in the box when it was last sent, until the host takes it. A refused name stays, to be put right.
let sent = null;
let known = [];
// The same for a latecomer, until the table has that player.
let arriving = null;

const plain = (name) => name.normalize("NFKC").replace(/\s+/g, " ").trim().toLowerCase();

export function offerNames(offer) {
  byId("naming").onsubmit = (event) => {
    event.preventDefault();
    const typed = byId("name").value;
    if (offer(plainText(typed))) sent = typed;
  };
  byId("arriving").onsubmit = (event) => {
    event.preventDefault();
    if (offer(plainText(byId("latecomer").value))) arriving = plain(byId("latecomer").value);
  };
}

export function drawNaming({ offered = [], mine = [], table }, leave) {
  show("naming", table?.wants_names);
  show("arriving", table?.game);
  if (table?.players.some((player) => plain(player) === arriving)) {
    byId("arriving").reset();
    arriving = null;
  }
  write(byId("waiting"), offered.length ? `This phone is waiting for ${offered.join(" and ")}.` : "");
  const takeBack = (name) => make("button", { className: "withdraw", onclick: () => leave(name) }, `Take back ${name}`);
  list(byId("offered"), offered, (name) => make("li", {}, takeBack(name)));

  const taken = [...offered, ...mine.map(({ player }) => player)];
  // The host tidies a name, so any new one counts.
  const accepted = sent !== null && taken.some((name) => !known.includes(name) || plain(name) === plain(sent));
  known = taken;
  if (!accepted) return;
  // The next name may be half typed already.
  if (byId("name").value === sent) byId("naming").reset();
  sent = null;
}
