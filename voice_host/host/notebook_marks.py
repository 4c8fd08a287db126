"""A player's own marks in their notebook, and the notebook's reasons, by voice."""

from voice_host.core.intents import Intent
from voice_host.games.events import Event, Refusal, secret
from voice_host.games.protocol import Finding
from voice_host.host.game_kits import AnyView
from voice_host.host.table_state import TableState

# "None" takes a mark away.
SIGNS = ("no", "maybe", "yes")


def _card_in(intent: Intent) -> str:
    return next((str(value) for slot, value in intent.slots.items() if slot != "sign"), "")


def _finding(table: TableState, view: AnyView, intent: Intent) -> Finding:
    notebook = table.match.kit.guide.notebook(view)
    if finding := next((each for each in notebook if each.card == _card_in(intent)), None):
        return finding
    raise Refusal("not_in_notebook")


def acknowledge(table: TableState, view: AnyView, intent: Intent) -> list[Event]:
    finding, sign = _finding(table, view, intent), str(intent.slots["sign"])
    known = sign == "no" and finding.status == "ruled-out"
    return [secret(view.player, "already_ruled_out" if known else f"marked_{sign}", cards=[finding.card])]


def set_by_voice(table: TableState, player: str, intent: Intent) -> Intent:
    """Returns the command that would put the earlier mark back."""
    marks, card = table.announcer.dialogue.marks.setdefault(player, {}), _card_in(intent)
    was = marks.pop(card, "none")
    if (sign := str(intent.slots["sign"])) in SIGNS:
        marks[card] = sign
    return Intent("mark", {"card": card, "sign": was})


def read_out(table: TableState, view: AnyView, intent: Intent) -> list[Event]:
    marks = table.announcer.dialogue.marks.get(view.player, {})
    by_sign = {sign: [card for card in marks if marks[card] == sign] for sign in SIGNS}
    events = [secret(view.player, f"marked_{sign}", cards=cards) for sign, cards in by_sign.items() if cards]
    return events or [secret(view.player, "no_marks")]


def explain(table: TableState, view: AnyView, intent: Intent) -> list[Event]:
    finding = _finding(table, view, intent)
    reason = table.announcer.narrator.facts(finding.reason) if finding.reason else ""
    kind = f"status_{finding.status}"
    return [secret(view.player, kind, card=finding.card, reason=reason and f"{reason.rstrip('.')}.")]
