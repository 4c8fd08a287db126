// Draws a seat's part in the game: the host's question with its answers under it.

import { drawMoves, drawQuestions } from "./controls.js";
import { byId, list, place, show, write } from "./dom.js";
import { told } from "./look.js";

const UNHEARD = "The host has answered. Test your earphones to hear it.";
const PRIVATE = "Answers are private. A move is told to the table.";
const OUT = "The answer was wrong, so this seat has no more turns. You can still follow the game here.";

// A guess that is read back is a secret, and any reply may quote one. So "Audio only" prints none.
export function printable(reply, { byEar, listening }) {
  if (!byEar) return reply;
  return reply && !listening ? UNHEARD : "";
}

// `privacy` has byEar, listening, and open: whether the envelope is, with nothing sealed.
export function drawPlay(page, { table, sitting, shared, pushToTalk, privacy }, actions) {
  const { moves = [], questions = [], prompt, question, player } = page ?? {};
  const ending = table?.ending;
  const inGame = page && table.game;
  show("play", inGame && !ending);
  write(byId("play-heading"), page ? heading(page, shared) : "");
  place("answering", byId(ending ? "ending" : "play"));

  const isPrivate = Boolean(prompt && question);
  list(byId("prompt"), prompt ? [isPrivate && privacy.byEar ? unprinted(privacy) : prompt] : [], told);
  show("hear-prompt", isPrivate && privacy.listening);
  show("no-moves", page && !moves.length && !ending);
  const playing = table?.turn && table.turn !== player ? `${table.turn} is playing.` : "Nothing to play just now.";
  write(byId("no-moves"), page?.out ? `${OUT} ${playing}` : playing);
  const turn = JSON.stringify([sitting, player, table?.turn]);
  drawMoves(faces(moves, privacy, actions.reveal), { turn, asked: prompt ?? ending }, actions.tap);

  show("asking", inGame);
  write(byId("words-hint"), table?.together ? "The host answers the whole table." : PRIVATE);
  show("ask", questions.length);
  show("talk", pushToTalk);
  drawQuestions(questions, player, actions.ask);
}

function heading({ player, moves, out, stepped_out: steppedOut }, shared) {
  if (steppedOut) return `${shared ? `${player} has` : "You have"} stepped out`;
  if (moves.length) return shared ? `${player}'s move` : "Your move";
  return out ? `${shared ? `${player} is` : "You are"} out` : "Waiting";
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
