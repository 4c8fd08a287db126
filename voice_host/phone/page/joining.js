// Draws the way in: the code, the lobby, the choice of seats, and the invitation for other phones.

import { byId, list, make, show, write } from "./dom.js";

export function drawJoining({ joined, seats = [], mine = [], invitation, table }, forTable, actions) {
  show("connecting", false);
  show("join", !joined);
  show("choose", !forTable && !mine.length && seats.length);
  write(byId("choose-heading"), seats.some(({ kept }) => kept) ? "You have stepped out" : "Who are you?");
  show("lobby", joined && !forTable && !table?.game);
  show("share", mine.length && seats.length);
  drawSeats(byId("seats"), mine.length ? [] : seats, actions);
  drawSeats(byId("more-seats"), mine.length ? seats : [], actions);

  show("door", forTable);
  show("invite", joined && !forTable);
  // A device with a seat of its own is sent its secrets, so it has no business on the television.
  show("view", joined && (!mine.length || table.together));
  write(byId("view"), forTable ? "Leave the table view" : "Use this screen as the table view");
  if (invitation) drawInvitation(invitation);
}

function drawInvitation({ address, code, picture }) {
  const each = (name) => document.querySelectorAll(`.invite-${name}`);
  each("address").forEach((element) => write(element, address.replace("http://", "")));
  each("code").forEach((element) => write(element, code));
  each("picture").forEach((element) => element.src === picture || (element.src = picture));
}

function drawSeats(parent, seats, { take, leave }) {
  const build = ({ player }) => {
    const seat = make("button", { onclick: () => take(player) }, make("b"), " ", make("small"));
    const withdraw = { className: "withdraw", onclick: () => leave(player) };
    return make("li", {}, seat, make("button", withdraw, `Stop asking for ${player}'s seat`));
  };
  list(parent, seats, build, {
    key: (seat) => seat.player,
    update: (item, { player, taken, wanted, kept, offered }) => {
      const standing = wanted ? "Asking the table…" : taken ? "Taken: ask the table" : "Free";
      write(item.querySelector("b"), offered ? `Still ${player}?` : player);
      write(item.querySelector("small"), kept ? "Kept for you: come back" : offered ? "Yes, take this seat" : standing);
      item.firstChild.classList.toggle("primary", kept);
      item.lastChild.hidden = !wanted;
    },
  });
}
