"""Putting questions to a suspect: which may be put, and what comes of them."""

from collections.abc import Iterator
from dataclasses import replace

from voice_host.core.intents import Intent
from voice_host.games.events import Event, Incomplete, Refusal, news, secret
from voice_host.games.protocol import Prompt
from voice_host.games.whodunit import corridor
from voice_host.games.whodunit.config import CaseConfig
from voice_host.games.whodunit.interviews.evening import evening_of, whereabouts
from voice_host.games.whodunit.state import Asked, CasePublic, CaseState, Stage, Statement

RULE = "interviews"
MOVES = ("question", "ask_about")
TOPICS = ("where", "company", "saw")
QUESTIONS_A_TURN = 2
# How many suspects are pointed out after a roll.
POINTED_OUT = 2


def begin(config: CaseConfig, state: CaseState) -> list[Event]:
    # The innocent need each other's company.
    if RULE not in state.public.house_rules or len(config.suspects) < 3:
        return []
    state.hidden.evening = evening_of(config, state.hidden.envelope, state.chance.draw())
    state.public.witnesses = whereabouts(config, state.chance.draw())
    return [news("interviews_begin")]


def present(public: CasePublic, player: str) -> list[str]:
    """The suspects in this player's room, while the case is open."""
    room = None if public.solution_told else public.rooms[player]
    return [suspect for suspect, at in public.witnesses.items() if at == room]


def met_by(public: CasePublic, player: str) -> set[str]:
    return {asked.witness for asked in public.asked if asked.player == player}


def as_move(asked: Asked) -> Intent:
    """`suspect` is whoever the words name: in "what about the cook?", that is not the one who answers."""
    if asked.topic == "about":
        return Intent("ask_about", {"witness": asked.witness, "suspect": asked.subject})
    return Intent("question", {"suspect": asked.witness, "topic": asked.topic})


def as_asked(player: str, move: Intent) -> Asked:
    if move.name == "ask_about":
        return Asked(player, str(move.slots["witness"]), "about", str(move.slots["suspect"]))
    return Asked(player, str(move.slots["suspect"]), str(move.slots["topic"]))


def unasked(public: CasePublic, player: str, witness: str) -> list[Asked]:
    every = [Asked(player, witness, topic) for topic in TOPICS]
    every += [Asked(player, witness, "about", other) for other in public.witnesses if other != witness]
    return [asked for asked in every if asked not in public.asked]


def open_questions(public: CasePublic, player: str, stage: Stage) -> list[Asked]:
    if stage not in ("moved", "acted") or len(public.questioned) >= QUESTIONS_A_TURN:
        return []
    return [asked for witness in present(public, player) for asked in unasked(public, player, witness)]


def resolve(public: CasePublic, player: str, stage: Stage, intent: Intent) -> Intent:
    if not public.witnesses:
        raise Refusal("no_interviews")
    if stage not in ("moved", "acted") or not (here := present(public, player)):
        if room := public.witnesses.get(named := str(intent.slots.get("suspect"))):
            raise Refusal("witness_is_elsewhere", suspect=named, room=room)
        raise Refusal("nobody_to_question")
    about = intent.name == "ask_about"
    subject = intent.slots.get("suspect") if about else None
    if about and subject is None:
        raise Incomplete(intent, "suspect", news("which_suspect"))
    if intent.slots.get("topic") == "guilt":
        named = str(intent.slots.get("suspect"))
        raise Refusal("denies_it", suspect=named if named in here else (*public.questioned[-1:], *here)[0])
    if not (subject in public.witnesses if about else intent.slots.get("topic") in TOPICS):
        raise Refusal("which_question")
    # Unless another is named, the talk goes on with whoever spoke last.
    usual = [each for each in (*public.questioned[-1:], *here) if each != subject] or here
    witness = str(intent.slots.get("witness" if about else "suspect", usual[0]))
    if witness not in public.witnesses:
        raise Refusal("not_now")
    if witness not in here:
        raise Refusal("witness_is_elsewhere", suspect=witness, room=public.witnesses[witness])
    if witness == subject:
        raise Refusal("ask_them_directly", suspect=witness)
    asked = Asked(player, witness, "about" if about else str(intent.slots["topic"]), str(subject or ""))
    if len(public.questioned) >= QUESTIONS_A_TURN and asked not in public.asked:
        raise Refusal("no_more_questions")
    return as_move(asked)


def ask(config: CaseConfig, state: CaseState, player: str, move: Intent) -> Iterator[Event]:
    """To hear an answer again costs nothing."""
    public, asked = state.public, as_asked(player, move)
    witness, account = asked.witness, state.hidden.evening[asked.witness]
    cards = {
        "where": [account.room],
        "company": account.company,
        "saw": [account.thing],
        "about": [asked.subject] * (asked.subject in account.company),
    }[asked.topic]
    statement = Statement(witness, asked.topic, cards, asked.subject, len(public.suggestions), public.round)
    # A suspect who has just spoken needs no second introduction.
    goes_on = public.questioned[-1:] == [witness] and asked not in public.asked
    if asked not in public.asked:
        yield from [news("questions", player=player, suspect=witness)] * (witness not in public.questioned)
        public.asked.append(asked)
        public.questioned.append(witness)
        state.seen[player].statements.append(statement)
    manner = config.manner_of(witness)
    if not goes_on:
        yield secret(player, f"manner_{manner}", suspect=witness)
    # What they were doing is told with the company that would know.
    pastime = {"pastime": account.pastime} if asked.topic == "company" else {}
    yield secret(player, f"{gist(statement)}_{manner}", **facts(statement), **pastime)


def gist(statement: Statement) -> str:
    return statement.topic if statement.topic != "about" else "together" if statement.cards else "apart"


def facts(statement: Statement) -> dict[str, str | list[str]]:
    return {"suspect": statement.witness, "cards": statement.cards or [statement.subject]}


def after_roll(config: CaseConfig, public: CasePublic, player: str) -> Iterator[Event]:
    """Those within reach whom this player has not met."""
    met = met_by(public, player)
    rooms = [] if public.solution_told else corridor.within_reach(config, public)
    new = [
        (each, room)
        for room in rooms
        for each, at in public.witnesses.items()
        if at == room and each not in met
    ]
    for suspect, room in new[:POINTED_OUT]:
        yield news("witness_in_reach", player=player, suspect=suspect, room=room)


def after_move(public: CasePublic, player: str) -> Iterator[Event]:
    if here := present(public, player):
        yield news("witness_here", player=player, suspects=here)


def widened(prompt: Prompt, public: CasePublic) -> Prompt:
    """With a suspect in the room, the host listens for questions too."""
    player = public.turn
    if public.choosing or public.stage not in ("moved", "acted") or not present(public, player):
        return prompt
    prompt = replace(prompt, awaiting=prompt.awaiting | {"witness"})
    if public.stage == "moved" and open_questions(public, player, public.stage):
        return replace(
            prompt, event=news("may_question_again" if public.questioned else "may_question", player=player)
        )
    return prompt


def unmasking(state: CaseState) -> Iterator[Event]:
    """For the closing scene: the lie, beside the truth."""
    if evening := state.hidden.evening:
        culprit = state.hidden.envelope[0]
        story = evening[culprit]
        truth = evening[witness := story.company[0]]
        yield news(
            "the_lie",
            suspect=culprit,
            claimed=story.pastime,
            witness=witness,
            others=truth.company,
            room=truth.room,
            pastime=truth.pastime,
        )
