"""Which acts are open in a story, and which of them a player's words mean."""

import re
from itertools import product

from rapidfuzz import fuzz

from voice_host.core.intents import Intent, Value
from voice_host.games.events import Incomplete, Refusal, news
from voice_host.games.protocol import unknown_move
from voice_host.games.story.config import StoryConfig
from voice_host.games.story.detective import SLOTS
from voice_host.games.story.reasoning import shown_by
from voice_host.games.story.state import StoryPublic

TOPICS = ("where", "company", "saw", "motive")
# How alike a word must be to one that the host has said, of 100.
ALIKE = 85
# These say nothing of what is meant.
SMALL_WORDS = re.compile(
    r"the|an?|th(?:at|is|ose|ese|em|eir|ere|ings?)|it|ones?|of|[io]n|at|for|and|my|your|his|her|some|too|with"
    r"|close(?:ly|r)|carefully|again|more|please|here|a?round|about|was|were|room|place|clues?"
)


def legal_actions(public: StoryPublic) -> list[Intent]:
    every = product(public.suspects, public.places, public.things)
    answers = (cards for cards in every if cards not in public.wrong_accusations)
    accusations = [Intent("accuse", dict(zip(SLOTS, cards, strict=True))) for cards in answers]
    if not public.time_left:
        return accusations
    topics = [(slot, each) for slot, names in _nameable(public).items() for each in names]
    here = _listeners(public)
    pairs = [(suspect, *topic) for suspect in here for topic in topics]
    looks = sorted(topics, key=lambda topic: topic[1] not in public.worth_a_look(public.here))
    return [
        *(
            Intent("move", {"room": place})
            for place in sorted(public.places, key=public.visited.__contains__)
        ),
        *(Intent("move", {"suspect": suspect}) for suspect in public.suspects),
        *(Intent("examine", {slot: each}) for slot, each in looks),
        *(Intent("question", {"suspect": each, "topic": topic}) for each in here for topic in TOPICS),
        *(Intent("ask_about", {"suspect": who, _second(slot, "subject"): each}) for who, slot, each in pairs),
        *(
            Intent("confront", {"suspect": alibi.source, _second(slot, "witness"): each})
            for alibi in public.all_of("alibi")
            for slot, each in topics
            if each != alibi.source
        ),
        *accusations,
    ]


def _listeners(public: StoryPublic) -> list[str]:
    return public.present or list(public.suspects)[:1]


def synonyms(public: StoryPublic, action: Intent) -> list[Intent]:
    """The same words, said to a suspect who is elsewhere. Words that name nobody then fit only one act."""
    slots, here = dict(action.slots), _listeners(public)
    suspect = slots.pop("suspect", None)
    if action.name == "confront" and suspect:
        evidence = {"suspect" if slot == "witness" else slot: value for slot, value in slots.items()}
        return [Intent("confront", {"liar": suspect, **evidence})]
    if action.name not in ("question", "ask_about") or suspect != here[0]:
        return []
    return [Intent(action.name, {"suspect": each, **slots}) for each in public.suspects if each not in here]


def _second(slot: str, name: str) -> str:
    """The slot for a second suspect in one sentence."""
    return name if slot == "suspect" else slot


def _nameable(public: StoryPublic) -> dict[str, list[str]]:
    return {
        "trace": list(public.traces),
        "weapon": list(public.things),
        "room": list(public.places),
        "suspect": list(public.suspects),
    }


def resolve(config: StoryConfig, public: StoryPublic, intent: Intent) -> Intent:
    name, slots = intent.name, dict(intent.slots)
    for slot, value in slots.items():
        if value in config.cards and value not in {*public.suspects, *public.places, *public.things}:
            raise Refusal(f"not_tonight_{config.group_of(str(value))}", card=value)
        if slot == "trace" and value not in public.traces:
            raise Refusal("nothing_like_that")
    if name == "answer" and slots:
        name = "accuse" if len(slots) > 2 or not public.time_left else "examine"
        name = "move" if name == "examine" and slots.keys() <= {"room", "suspect"} else name
    if name == "accuse":
        return _accusation(public, slots)
    if name not in ("move", "examine", "question", "ask_about", "confront"):
        raise unknown_move(intent)
    if not public.time_left:
        raise Refusal("only_accuse")
    words = " ".join(str(slots.pop(slot, "")) for slot in ("words", "more_words")).strip()
    if words and name == "confront":
        slots = _challenge(config, public, words, slots)
    elif words and name != "question":
        slots |= named_by(config, public, words)
    match name:
        case "move":
            return _move(public, slots)
        case "examine":
            return _examining(public, slots)
        case "question":
            return _question(public, slots)
        case "ask_about":
            return _asking_about(public, slots)
    return _confrontation(public, slots)


def _accusation(public: StoryPublic, slots: dict[str, Value]) -> Intent:
    said = {slot: slots[slot] for slot in SLOTS if slot in slots}
    for slot in SLOTS:
        if slot not in said:
            raise Incomplete(Intent("accuse", said), slot, news(f"accuse_which_{slot}"))
    if tuple(said.values()) in public.wrong_accusations:
        raise Refusal("accused_already")
    return Intent("accuse", said)


def _move(public: StoryPublic, slots: dict[str, Value]) -> Intent:
    if "suspect" in slots:
        return Intent("move", {"suspect": slots["suspect"]})
    if slots.keys() & {"trace", "weapon"}:
        return _examining(public, slots)
    unvisited = [place for place in public.places if place not in public.visited]
    if place := slots.get("room") or (unvisited[0] if len(unvisited) == 1 else None):
        return Intent("move", {"room": place})
    others = unvisited or [place for place in public.places if place != public.here]
    raise Incomplete(Intent("move"), "room", news("go_where", rooms=others))


def _examining(public: StoryPublic, slots: dict[str, Value]) -> Intent:
    for slot in ("trace", "weapon", "colour", "suspect", "room"):
        if slot in slots:
            return Intent("examine", {slot: slots[slot]})
    # "Look for it", straight after a suspect has said what to look for.
    promised = next((clue.item for clue in public.clues[-2:] if clue.kind == "admission"), "")
    if promised and not public.found(promised):
        return Intent("examine", {"trace": promised})
    if len(looks := public.worth_a_look(public.here)) > 1:
        raise Incomplete(Intent("examine"), "trace", news("look_at_which", options=looks))
    slot = "room" if not looks else "weapon" if looks[0] in public.things else "trace"
    return Intent("examine", {slot: looks[0] if looks else public.here})


def _addressed(public: StoryPublic, kept: Intent, apart_from: Value = "") -> str:
    """Unless another is named, the talk goes on with whoever spoke last."""
    here = [each for each in public.present if each != apart_from]
    if public.talking_to in here or len(here) == 1:
        return public.talking_to if public.talking_to in here else here[0]
    others = here or [each for each in public.suspects if each != apart_from]
    raise Incomplete(kept, "suspect", news("ask_whom" if here else "nobody_here_ask_whom", suspects=others))


def _question(public: StoryPublic, slots: dict[str, Value]) -> Intent:
    suspect = slots.get("suspect") or _addressed(public, Intent("question", slots))
    if slots.get("topic") not in (*TOPICS, "guilt"):
        return Intent("move", {"suspect": suspect})
    return Intent("question", {"suspect": suspect, "topic": slots["topic"]})


def _asking_about(public: StoryPublic, slots: dict[str, Value]) -> Intent:
    if slots.keys() == {"suspect"}:
        slots = {"subject": slots["suspect"]}
    topic = {slot: slots[slot] for slot in ("subject", "trace", "weapon", "room", "colour") if slot in slots}
    if not topic:
        return _question(public, slots)
    slot, value = next(iter(topic.items()))
    if "suspect" not in slots and public.present == [value]:
        slots["suspect"] = value
    suspect = slots.get("suspect") or _addressed(public, Intent("ask_about", {slot: value}), value)
    if suspect == value:
        return Intent("question", {"suspect": suspect, "topic": "motive"})
    return Intent("ask_about", {"suspect": suspect, slot: value})


def _confrontation(public: StoryPublic, slots: dict[str, Value]) -> Intent:
    """While the host asks "With what?", the suspect waits in `liar`, since the answer may be another."""
    if "liar" in slots:
        slots |= {"witness": slots["suspect"]} if "suspect" in slots else {}
        slots["suspect"] = slots.pop("liar")
    elif slots.pop("names", None) == "witness" and "suspect" in slots and "witness" not in slots:
        slots["witness"] = slots.pop("suspect")
    evidence = {
        slot: value for slot, value in slots.items() if slot in ("witness", "trace", "weapon", "room")
    }
    suspect = str(slots.get("suspect") or _challenged(public, evidence))
    if not public.found(suspect, "alibi"):
        raise Refusal("alibi_first", suspect=suspect)
    named = sorted(
        ((slot, value) for slot, value in evidence.items() if value != suspect),
        key=lambda pair: not _tells_against(public, pair[1], suspect),
    )
    # Young detectives need not say what is wrong with the story, and nor need anyone once it has changed.
    if not (named or public.level == "easy" or public.found(suspect, "admission")):
        raise Incomplete(Intent("confront", {"liar": suspect}), "trace", news("confront_with_what"))
    return Intent("confront", {"suspect": suspect, **dict(named[:1])})


def _tells_against(public: StoryPublic, evidence: Value, suspect: str) -> bool:
    return bool(shown_by(public, str(evidence), suspect))


def _challenged(public: StoryPublic, evidence: dict[str, Value]) -> str:
    """Whom "you" means: the one at hand, unless the words can only be about someone else."""
    fitting = [
        each for each in public.suspects if any(_tells_against(public, e, each) for e in evidence.values())
    ]
    fitting = [each for each in fitting if each != evidence.get("witness")]
    if len(fitting) == 1:
        return fitting[0]
    return _addressed(public, Intent("confront", evidence), evidence.get("witness", ""))


def _challenge(
    config: StoryConfig, public: StoryPublic, words: str, slots: dict[str, Value]
) -> dict[str, Value]:
    """The names in "Doctor, the cook was in the galley and didn't see you". Only the first can be the
    liar's.
    """
    said, names = (
        _telling_words(words),
        config.spoken_names() | {"trace": {each: each for each in public.traces}},
    )
    found: dict[Value, tuple[int, str]] = {}
    for slot, values in _nameable(public).items():
        for name, value in names[slot].items():
            own = _telling_words(name)
            places = [
                at
                for at, word in enumerate(said)
                if own and (word == own[-1] or (slot == "suspect" and word in own))
            ]
            if places and value in values:
                found[value] = min((places[0], slot), found.get(value, (len(said), slot)))
    people = [value for value in sorted(found, key=found.__getitem__) if found[value][1] == "suspect"]
    if (
        "suspect" not in slots
        and people
        and found[people[0]][0] == 0
        and (people[1:] or people[0] == public.talking_to)
    ):
        slots = slots | {"suspect": people.pop(0)}
    others = {slot: value for value, (_, slot) in found.items() if slot != "suspect"}
    witnesses = [each for each in people if each != slots.get("suspect")]
    return others | ({"witness": witnesses[0]} if witnesses else {}) | slots


def named_by(config: StoryConfig, public: StoryPublic, words: str) -> dict[str, Value]:
    """Part of a name, or else anything that the host has mentioned, with the sentence that it came in."""
    wanted, glossary = _telling_words(words), config.glossary()
    if not wanted:
        return {}
    at_hand = {*public.worth_a_look(public.here), *public.present}
    names = [(slot, each) for slot, values in _nameable(public).items() for each in values]
    fits = {name: _shared(wanted, glossary.get(name[1], name[1])) for name in names}
    slot, value = max(fits, key=lambda name: (fits[name], name[1] in at_hand))
    sentence = max(_sentences(config, public), key=lambda each: _shared(wanted, each))
    if fits[slot, value] >= max(1, _shared(wanted, sentence)):
        return {slot: value}
    if _shared(wanted, sentence):
        return {"colour": sentence}
    raise Refusal("nothing_like_that")


def _sentences(config: StoryConfig, public: StoryPublic) -> list[str]:
    """All the writer's words that have been heard, latest first."""
    lying_here = (thing for thing, at in public.things.items() if at in public.visited)
    cards = [public.here, *public.present, *public.visited, *public.met, *lying_here]
    texts = [*(config.about.get(card, "") for card in cards), config.story, config.crime]
    texts = [*(clue.text for clue in public.clues[-1:]), *texts, *(clue.text for clue in public.clues)]
    return [sentence for text in texts for sentence in re.split(r"(?<=[a-z]{3}[.!?]) ", text) if sentence]


def _telling_words(text: str) -> list[str]:
    words = re.findall(r"\w+", re.sub("['\u2019]s\\b", "", text.casefold()))
    return [word.removesuffix("s") for word in words if not SMALL_WORDS.fullmatch(word)]


def _shared(wanted: list[str], text: str) -> int:
    words = _telling_words(text)
    return sum(any(fuzz.ratio(word, other) >= ALIKE for other in words) for word in wanted)
