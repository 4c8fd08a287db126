"""What the table and each phone are being asked, who may answer, and putting the question again."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.core.intents import BARE_ANSWERS, Expectation, Intent
from voice_host.games.events import TABLE, Event, news
from voice_host.host.conversation.dialogue import ANYONE, Answerers, Command, Question, Said
from voice_host.host.table import TableState
from voice_host.language import phrase
from voice_host.narration.name_grammar import with_own_articles

# The most words that are said back bare, unless they are a move.
BRIEF = 3
WANT_SOLUTION = Question(
    news("want_solution"), Command(Intent("give_up")), otherwise=Intent("play_on"), by=ANYONE
)


def table_question(table: TableState) -> Question | None:
    asked = table.dialogue.questions.get(TABLE)
    # Until this is answered nobody has a move, so it stands however often it is put aside.
    stuck = not table.lobby and table.match.humans_are_out and not table.match.public.over
    return asked or (WANT_SOLUTION if stuck else None)


def has_asked(table: TableState, question: Question, seat: str) -> bool:
    """Whether this seat is on the device that put the question to the table."""
    return question.is_from_a_device and question.command.device in table.seating.holders(seat)


def question_for(table: TableState, channel: str) -> Question | None:
    """A phone has its own question, or else the table's if it may answer that, or has asked it."""
    shared = table_question(table)
    if shared and channel != TABLE and not (shared.by.includes(channel) or has_asked(table, shared, channel)):
        shared = None
    return table.dialogue.questions.get(channel, shared)


def wanted(table: TableState, channel: str) -> Event:
    """The open question, else the lobby's or the game's prompt."""
    question, prompt = question_for(table, channel), table.prompt
    return question.event if question else prompt.event if prompt else news("game_is_over")


def seat_in_question(table: TableState) -> str | None:
    """The seat that the table is being asked to move to another phone."""
    question = table.dialogue.questions.get(TABLE)
    return str(question.command.intent.slots["seat"]) if question and question.is_about_seat else None


def is_busy(table: TableState) -> bool:
    """Whether a new question to the table could be handed the answer to another."""
    question, prompt = table_question(table), table.prompt
    return not question.is_standing if question else bool(prompt and "yes_no" in prompt.awaiting)


def is_move(table: TableState, intent: Intent) -> bool:
    spec = None if table.lobby else table.match.kit.commands.get(intent.name)
    return spec is not None and spec.is_move


def is_about_move(table: TableState, question: Question) -> bool:
    return is_move(table, question.command.intent)


def at_play(table: TableState) -> str:
    """The one seat whose phone may move, or TABLE if any may. It follows from public facts alone."""
    match, question = table.match, table_question(table)
    if not match.kit.rules.keeps_turns(match.public) and question and is_about_move(table, question):
        return question.command.speaker
    # One who has no phone cannot tap the end of a turn, so the next player's roll ends it, as by voice.
    phoneless = match.public.actor not in table.channels.paired and not question
    if phoneless and match.public.next_player in table.humans and match.kit.rules.is_spent(match.public):
        return match.public.next_player
    return match.kit.guide.at_play(match.public)


def owner_of(table: TableState, command: Command) -> Answerers:
    """Whose phone may complete or confirm a command. One that names nobody is the current player's."""
    owner = command.speaker if command.speaker != TABLE or table.lobby else at_play(table)
    return ANYONE if owner == TABLE or table.together else Answerers((owner,))


def ask_owner(table: TableState, event: Event, command: Command, slot: str | None = None) -> None:
    """Who is speaking is never for a phone to say."""
    by = Answerers() if slot == "player" else owner_of(table, command)
    lapses = slot == "player" or event.kind == "which_one_meant"
    table.conversation.ask(Question(event, command, slot, lapses=lapses, by=by))


def asks_if_misheard(table: TableState, command: Command) -> bool:
    """Ask about a command that may have been misheard. Returns whether it did."""
    if command.doubtful:
        awaiting = table.prompt.awaiting if table.prompt else frozenset()
        words = ", and then ".join(
            _in_full(table, each) or in_words(table, each, awaiting | BARE_ANSWERS | {"voice"})
            for each in (command.intent, *command.then)
        )
        if table.lobby and command.intent.name == "number":
            words = str(command.intent.slots["number"])
        # A player's whole sentence might pass for the host's own question.
        kind = (
            "did_you_mean"
            if command.intent.name in ("yes", "no")
            or (not is_move(table, command.intent) and len(words.split()) > BRIEF)
            else "did_you_say"
        )
        event, latest = news(kind, words=words.rstrip("?!.")), table.voices.latest
        if latest and latest.instead_of and command.channel == TABLE and is_move(table, command.intent):
            event = news("is_it_their_move", name=latest.instead_of, **event.facts)
        table.conversation.ask(Question(event, command, lapses=True, by=owner_of(table, command)))
    return command.doubtful


def _in_full(table: TableState, intent: Intent) -> str | None:
    """The shortest way to say a move, such as "done", may mean nothing to a newcomer."""
    is_bare_move = is_move(table, intent) and not intent.slots
    return table.language.script.words.get(f"in_full-{intent.name}") if is_bare_move else None


def say_prompt(table: TableState, channel: str, *, tip: bool = False) -> None:
    event, conversation = wanted(table, channel), table.conversation
    if tip:
        conversation.state_facts(channel, event, tip=True)
    elif [said.event for said in conversation.fresh[-1:]] != [replace(event, to=channel)]:
        conversation.reply(channel, event)
    if event.kind == "need_phones" and table.invitation:
        conversation.invite(table.invitation, channel, again=tip)


def ask_again(table: TableState, channel: str) -> None:
    """After something else has been answered: the question that is still open, if it will not lapse."""
    table.point_to_secrets([])
    question, prompt = question_for(table, channel), table.prompt
    asking = prompt and (table.lobby or prompt.is_question or prompt.offered)
    # On a phone, what is asked of another player would pass for the answer.
    theirs = table.lobby or channel == TABLE or at_play(table) in (TABLE, channel)
    if (question and not question.lapses) or (not question and asking and theirs):
        say_prompt(table, channel)


def finish_aside(table: TableState, command: Command, lines: Sequence[Said]) -> None:
    """ "Check your phone" and the open question follow an answer, or the last of a chain of answers."""
    if command.channel == TABLE:
        table.conversation.point_later(lines)
    if not command.then:
        ask_again(table, command.channel)


def recall_half_move(table: TableState, channel: str) -> None:
    """ "With which weapon?" does not say what it is for."""
    question = question_for(table, channel)
    if question and question.slot and is_about_move(table, question):
        table.conversation.reply(channel, news("half_made", words=in_words(table, question.command.intent)))


def vocabulary(table: TableState) -> Expectation:
    kit = None if table.lobby else table.match.kit
    players = table.humans if table.lobby else table.match.public.players
    found = kit.guide.names(table.match.public) if kit else {}
    return Expectation(
        kit.grammar_name if kit else None, names=table.shelf.spoken_names(kit, players) | found
    )


def in_words(table: TableState, intent: Intent, awaiting: frozenset[str] = frozenset()) -> str:
    """A command as a player would say it."""
    grammar, glossary = table.language.grammar, table.conversation.narrator.glossary
    words = phrase(intent, grammar, replace(vocabulary(table), awaiting=awaiting))
    words = words or grammar.examples.wording(intent, lambda value: glossary.get(value, value))
    return with_own_articles(words, glossary.values())
