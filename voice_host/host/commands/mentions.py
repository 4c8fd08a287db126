"""What the host has just said to a seat, for words that lean on it: "cross that off", "why not?"."""

from collections.abc import Collection, Iterator
from itertools import islice

from voice_host.core.intents import Intent
from voice_host.games.commands import Topic
from voice_host.games.events import TABLE, Event, Incomplete, news
from voice_host.host.conversation.dialogue import Said
from voice_host.host.game.kits import AnyView
from voice_host.host.table import TableState

# "That" goes back this many of the host's answers.
JUST_NOW = 2
NOT_UNDERSTOOD = frozenset({"not_understood", "not_understood_try"})
# An answer with one of these only sorts out who said what, so "that" means something before it.
_REPAIRS = NOT_UNDERSTOOD | {
    "did_you_say",
    "did_you_mean",
    "who_is_asking",
    "which_one_meant",
    "whose_notebook",
    "is_it_their_move",
}
_POINTERS = frozenset({"check_phone", "check_phones", "secret_waits", "nudge", "still_here"})


def answers_to(table: TableState, seat: str) -> Iterator[list[Said]]:
    """What this seat and the table were told at each go, latest first."""
    for answer in table.conversation.answers():
        lines = [said for said in answer if said.to in (TABLE, seat) and said.event.kind not in _POINTERS]
        if lines and _REPAIRS.isdisjoint(said.event.kind for said in lines):
            yield lines


def without_prompts(table: TableState, lines: list[Said]) -> list[Said]:
    asked = [each.event.kind for each in (table.prompt, *table.dialogue.questions.values()) if each]
    return [said for said in lines if said.event.kind not in asked]


def named_in(event: Event, values: Collection[str]) -> list[str]:
    """A line that lists some values is about those: what Dolores saw, and not Dolores."""
    single = [fact for fact in event.facts.values() if isinstance(fact, str) and fact in values]
    lists = (fact for fact in event.facts.values() if not isinstance(fact, str | int))
    listed = [each for fact in lists for each in fact if isinstance(each, str) and each in values]
    return list(dict.fromkeys(listed or single))


def filled_in(table: TableState, view: AnyView, query: Intent, topic: Topic) -> tuple[Intent, str]:
    """The question with the value that was last mentioned, if one was, and who heard that."""
    values = topic.values(table.match.kit.config)
    if topic.told_in:
        answers = [[said for said in table.conversation.log if said.event.kind in topic.told_in]]
    else:
        told = (without_prompts(table, lines) for lines in answers_to(table, view.player))
        answers = list(islice(filter(None, told), JUST_NOW))
    for lines in answers:
        # A line may name other values on the way to the one that it is about.
        about = [(said, [str(said.event.facts.get(topic.slot))]) for said in lines]
        about = [(said, named) for said, named in about if named[0] in values]
        about = about or [(said, named) for said in lines if (named := named_in(said.event, values))]
        if about:
            said, named = about[-1]
            if len(named) > 1:
                raise Incomplete(query, topic.slot, news("which_one_meant"))
            return Intent(query.name, {**query.slots, topic.slot: named[0]}), said.to
    return query, TABLE
