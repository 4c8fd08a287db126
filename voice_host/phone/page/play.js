// Draws a seat's part in the game: the host's question with its answers under it, and the host's replies.

import { drawMoves, drawQuestions } from "./controls.js";
import { byId, list, show, write } from "./dom.js";
import { told } from "./look.js";

const UNHEARD = "The host has answered. Test your earphones to hear it.";

// A guess that is read back is a secret, and any reply may quote one. So "Audio only" prints none.
export function printable(reply, { byEar, listening }) {
  if (!byEar) return reply;
  return reply && !listening ? UNHEARD : "";
}

// `privacy` has byEar, listening, and open: whether the envelope is, with nothing sealed.
export function drawPlay(page, { table, sitting, shared, reply, pushToTalk, privacy }, actions) {
  const { moves = [], questions = [], prompt, question, verdict, player } = page ?? {};
  const ending = table?.ending;
  const inGame = page && table.game;
  show("play", inGame && !ending);
  write(byId("play-heading"), !moves.length && !verdict ? "Waiting" : shared ? `${player}'s move` : "Your move");
  place("answering", ending ? "ending" : "play");
  list(byId("verdict"), verdict && !ending ? [verdict] : [], told);
  byId("verdict").className = verdict?.about[0] === "no" ? "wrong" : "";

  const isPrivate = Boolean(prompt && question);
  list(byId("prompt"), prompt ? [isPrivate && privacy.byEar ? unprinted(privacy) : prompt] : [], told);
  show("hear-prompt", isPrivate && privacy.listening);
  show("no-moves", page && !moves.length && !verdict && !ending);
  write(byId("no-moves"), table?.turn && table.turn !== player ? `${table.turn} is playing.` : "Nothing to play just now.");
  const turn = JSON.stringify([sitting, player, table?.turn]);
  drawMoves(faces(moves, privacy, actions.reveal), { turn, asked: prompt ?? ending }, actions.tap);

  show("asking", inGame);
  show("ask", questions.length);
  show("talk", pushToTalk);
  drawQuestions(questions, player, actions.ask);
  write(byId("reply"), printable(reply, privacy));
  if (byId("play").hidden) replyBeside("asking");
}

// A reply is drawn by the control that earned it.
export function replyBeside(section) {
  place("reply", section === "asking" ? "ask-reply" : "move-reply");
}

function place(id, parent) {
  if (byId(id).parentElement !== byId(parent)) byId(parent).append(byId(id));
}

function unprinted({ listening }) {
  const where = listening ? "in your earphones." : "something. Test your earphones to hear it.";
  return { text: `The host asks you ${where}`, about: [] };
}

// Numbered buttons name their cards once the envelope is open. By ear, the secret gives each card's number.
function faces(moves, { byEar, open }, reveal) {
  const named = moves.filter(({ secret }) => secret);
  if (!named.length || byEar) return moves.map((move) => ({ ...move, secret: null }));
  const others = moves.filter(({ intent }) => intent.name !== named[0].intent.name);
  if (open) return [...named, ...others];
  const opener = { label: "Show me my choices", intent: { name: "reveal", slots: {} }, blanks: [], instead: reveal };
  return [opener, ...others];
}
