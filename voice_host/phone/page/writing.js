// The box in which a player asks or tells the host something.

import { byId, plainText, TEXT_LENGTH } from "./dom.js";
import { notify } from "./news.js";

let writer;

// `send(text, done)` says whether it set out. The words stay in the box until the host has them.
export function offerWriting(send) {
  let sending = false;
  byId("writing").onsubmit = (event) => {
    event.preventDefault();
    const typed = byId("words").value;
    const text = plainText(typed);
    if (sending || !text) return;
    // Cut short, it could mean something else.
    if ([...text].length > TEXT_LENGTH) return notify(`That is too long. Keep to ${TEXT_LENGTH} characters.`);
    sending = send(text, (taken) => {
      sending = false;
      if (taken && byId("words").value === typed) byId("writing").reset();
    });
  };
}

// Nothing half typed is passed on with the phone.
export function handBoxTo(player) {
  if (player !== writer) byId("writing").reset();
  writer = player;
}
