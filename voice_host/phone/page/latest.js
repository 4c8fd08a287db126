// What last happened that concerns this seat and is no secret: what came of a move, and the host's reply.
// Each stays until the player goes on or a newer one comes, whatever the others do meanwhile.

const last = (page) => page?.replies[page.replies.length - 1]?.number ?? 0;

export const inWords = (messages) => messages.map(({ text }) => text).join(" ");

// The host may go straight on to the bots' moves, which are not this player's news.
function firstMove(captions) {
  const move = captions.find((caption) => caption.move)?.move;
  return captions.filter((caption) => move && caption.move === move);
}

export class Latest {
  // `wentOn` is called when the player has made a move, which puts away all that came before it.
  constructor(wentOn) {
    this._wentOn = wentOn;
    // A message that the table has heard too, or null.
    this.outcome = null;
    this.replies = [];
    this._seat = null;
    this._known = {};
  }

  // `acting` says that the player has just done something here. Returns the replies that are news.
  update(page, { sitting, table }, acting) {
    const seat = JSON.stringify([sitting, page?.player]);
    const { captions = [], turn, ending } = table ?? {};
    const known = this._known;
    const secrets = page?.secrets.length;
    this._known = { reply: last(page), captions: captions.length, verdict: page?.verdict?.number, turn, secrets };
    const said = captions.slice(known.captions);
    if (seat !== this._seat || !page) {
      if (seat !== this._seat) this.forget();
      this._seat = seat;
      if (page) this.outcome = ending ? null : page.verdict;
      // A latecomer, or a player who has just handed over to a bot, has no seat to be answered at.
      else if (acting && said.length) this.outcome = { text: said[0].text, about: [] };
      return [];
    }

    const moved = firstMove(said);
    // A move that was said aloud on this seat's turn is as much its own as a tap.
    if (moved.length && known.turn === page.player) this._wentOn();
    const concerned = acting || !turn || known.turn === page.player;
    // With no move to tell of, the host's other words are the result, unless a secret is.
    const story = concerned && moved.length ? moved : acting && secrets === known.secrets ? said : [];
    if (ending) this.outcome = null;
    else if (page.verdict && page.verdict.number !== known.verdict) this.outcome = page.verdict;
    else if (story.length) this.outcome = { text: inWords(story), about: [] };

    const news = page.replies.filter(({ number }) => number > known.reply);
    // A question that is put to this seat is drawn over its answers, and not twice.
    if (news.length) this.replies = news.filter(({ number }) => number !== page.prompt?.number);
    return news;
  }

  forget() {
    this.outcome = null;
    this.replies = [];
  }
}
