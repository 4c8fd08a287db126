"""A player's own marks in their notebook, by voice or by tap, and the notebook's reasons."""

from voice_host.core.intents import Intent
from voice_host.games.commands import Topic
from voice_host.games.events import Event, Refusal, secret
from voice_host.games.protocol import Finding
from voice_host.host.commands import mentions
from voice_host.host.game.kits import AnyView
from voice_host.host.table import TableState

# Any other takes a mark away: "none" aloud, and "" from a phone.
SIGNS = ("no", "maybe", "yes")


def _card_in(intent: Intent) -> str:
    return next((str(value) for slot, value in intent.slots.items() if slot != "sign"), "")


def with_card(table: TableState, view: AnyView, intent: Intent) -> Intent:
    """ "Cross that off" is about the card that was last mentioned."""
    if _card_in(intent):
        return intent
    cards = [finding.card for finding in table.match.kit.guide.notebook(view)]
    return mentions.filled_in(table, view, intent, Topic("card", lambda config: cards))[0]


def _finding(table: TableState, view: AnyView, intent: Intent) -> Finding:
    notebook, card = table.match.kit.guide.notebook(view), _card_in(with_card(table, view, intent))
    if finding := next((each for each in notebook if each.card == card), None):
        return finding
    raise Refusal("not_in_notebook")


def acknowledge(table: TableState, view: AnyView, intent: Intent) -> list[Event]:
    finding, sign = _finding(table, view, intent), str(intent.slots["sign"])
    known = sign == "no" and finding.status == "ruled-out"
    return [secret(view.player, "already_ruled_out" if known else f"marked_{sign}", cards=[finding.card])]


def set_by_voice(table: TableState, player: str, intent: Intent) -> Intent:
    """Returns the command that would put the earlier mark back."""
    card = _card_in(intent)
    return Intent("mark", {"card": card, "sign": _set(table, player, card, str(intent.slots["sign"]))})


def set_by_tap(table: TableState, player: str, intent: Intent) -> None:
    card, sign = str(intent.slots.get("card")), intent.slots.get("mark")
    notebook = () if table.lobby else table.match.kit.guide.notebook(table.match.state.view(player))
    if sign in ("", *SIGNS) and any(finding.card == card for finding in notebook):
        _set(table, player, card, str(sign))


def _set(table: TableState, player: str, card: str, sign: str) -> str:
    """Returns the earlier mark."""
    return table.conversation.mark(player, card, sign if sign in SIGNS else None) or "none"


def read_out(table: TableState, view: AnyView, intent: Intent) -> list[Event]:
    marks = table.dialogue.marks.get(view.player, {})
    by_sign = {sign: [card for card in marks if marks[card] == sign] for sign in SIGNS}
    events = [secret(view.player, f"marked_{sign}", cards=cards) for sign, cards in by_sign.items() if cards]
    return events or [secret(view.player, "no_marks")]


def explain(table: TableState, view: AnyView, intent: Intent) -> list[Event]:
    finding = _finding(table, view, intent)
    reason = table.conversation.narrator.facts(finding.reason) if finding.reason else ""
    kind = f"status_{finding.status}"
    return [secret(view.player, kind, card=finding.card, reason=reason and f"{reason.rstrip('.')}.")]
