// What last happened that is no secret: the latest move at the table, and the host's reply to this seat.

const last = (messages = []) => messages[messages.length - 1]?.number ?? 0;
const plain = (messages) => ({ text: inWords(messages), about: [] });

export const inWords = (messages) => messages.map(({ text }) => text).join(" ");

// An answer may still be being read when the turn passes, so it lasts through the next one too.
const TURNS_FOR_AN_ANSWER = 2;

// Bots' moves come all at once, and must not bury a verdict.
const newest = (moves) => moves.filter((move) => move.about.length || move.number === last(moves));

// The open question is drawn over its answers, and not twice.
function answer(said, { prompt }) {
  const rest = said.filter(({ text }) => !prompt?.text.includes(text));
  return rest.length ? plain(rest) : null;
}

export class Latest {
  // `wentOn` is called when the player has made a move, which puts away all that came before it.
  constructor(wentOn) {
    this._wentOn = wentOn;
    // A message that the table has heard too, or null, and whether it came of another player's move.
    this.outcome = null;
    this.isAnothers = false;
    this.replies = [];
    // How often the others have moved the game on.
    this.overtaken = 0;
    // The turn has come to this seat, which has yet to move.
    this.turnCame = false;
    this._turnsSinceReply = 0;
    this._seat = null;
    this._known = {};
  }

  // `acting` says that the player has just done something here. Returns the replies that are news.
  update(page, { sitting, table }, acting) {
    const seat = JSON.stringify([sitting, page?.player]);
    const { captions = [], last_moves: moves = [], turn, ending, together } = table ?? {};
    const known = this._known;
    const [reply, verdict, secrets] = [last(page?.replies), page?.verdict?.number, page?.secrets.length];
    this._known = { reply, verdict, secrets, turn, captions: captions.length, move: last(moves) };
    const said = captions.slice(known.captions);
    if (seat !== this._seat || !page) {
      if (seat !== this._seat) this.forget();
      this._seat = seat;
      this.turnCame = turn === page?.player && !together;
      // A page that has watched a shared game begin shows its opening.
      if (together) this._show(known.captions && !ending ? answer(captions, page) : null);
      else if (page) this._show(ending ? null : page.verdict);
      // A latecomer, or a player who has just handed over to a bot, has no seat to be answered at.
      else if (acting && said.length) this._show(plain([said[0]]));
      return [];
    }

    // Where one seat is shared, all that the host says is said to everyone.
    if (together) {
      if (said.length && !acting && this.outcome) this.overtaken += 1;
      if (said.length) this._show(ending ? null : answer(said, page));
      return [];
    }

    const moved = moves.filter(({ number }) => number > known.move);
    // A move that was said aloud on this seat's turn is as much its own as a tap.
    const hadTurn = known.turn === page.player;
    const isOwn = acting || hadTurn;
    if (moved.length && hadTurn) this._wentOn();
    if (moved.length || turn !== known.turn) {
      this.turnCame = turn === page.player && !hadTurn;
      if (!isOwn) this.overtaken += 1;
      if (turn !== known.turn) this._turnsSinceReply += 1;
      this.replies = this.replies.filter(({ refusal }) => !refusal && this._turnsSinceReply < TURNS_FOR_AN_ANSWER);
    }

    if (ending) this._show(null);
    else if (verdict && verdict !== known.verdict) this._show(page.verdict);
    // The host may go straight on to the bots' moves, but the player is waiting for their own.
    else if (moved.length) this._show(plain(isOwn ? [moved[0]] : newest(moved)), !isOwn);
    // With no move to tell of, the host's other words are the result, unless a secret is.
    else if (acting && said.length && secrets === known.secrets) this._show(plain(said));

    const news = page.replies.filter(({ number }) => number > known.reply);
    if (news.length) {
      // A question that is put to this seat is drawn over its answers, and not twice.
      this.replies = news.filter(({ number }) => number !== page.prompt?.number);
      this._turnsSinceReply = 0;
    }
    return news;
  }

  _show(outcome, isAnothers = false) {
    Object.assign(this, { outcome, isAnothers });
  }

  forget() {
    this._show(null);
    this.replies = [];
  }
}
