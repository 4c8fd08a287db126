"""Answers the detective's questions, and fills the screens. Only a hint draws a conclusion."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from voice_host.core.commands import NameIs
from voice_host.core.intents import Intent, Thing, Value
from voice_host.core.pages import Board, Place
from voice_host.games.commands import ASK_THE_GUIDE, Query, question
from voice_host.games.events import Event, Refusal, news
from voice_host.games.mystery import house_hunt
from voice_host.games.paper import PaperGame
from voice_host.games.protocol import Button, Finding, Guide, as_label, without_article
from voice_host.games.story import detective, meaning, notes, reasoning
from voice_host.games.story.config import MINUTES_A_STEP, StoryConfig
from voice_host.games.story.state import NothingSecret, StoryPublic, StoryView

QUESTIONS = (
    *(question(name, ASK_THE_GUIDE, NameIs.SPEAKER) for name in ("tell_about", "unseen", "cast", "find")),
    *(question(name, Query(ASK_THE_GUIDE, "result"), NameIs.SPEAKER) for name in ("time_left", "standing")),
    question("read_riddle", Query(ASK_THE_GUIDE, "refused"), NameIs.SPEAKER),
)
COLUMNS = 3
ASKING_WHERE = ("where_am_i", "where_is_everyone", "find")


class StoryGuide(Guide[StoryConfig, StoryPublic, NothingSecret]):
    verdicts: ClassVar[Mapping[str, bool]] = {"story_wrong": False, "story_lost": False, "story_solved": True}

    def answer(self, view: StoryView, query: Intent) -> list[Event]:
        public, hunt, trail = view.public, self.config.hunt, house_hunt.under_way(view.public)
        if hunt and trail and query.name == "hint":
            return [house_hunt.hint(hunt.riddles[trail.solved], trail.misses)]
        if hunt and trail and query.name == "read_riddle":
            return house_hunt.so_far(hunt, trail)
        if hunt and trail and query.name in ("time_left", "standing"):
            return [news("riddles_left", count=len(hunt.riddles) - trail.solved)]
        # Once the hunt has begun, the only place that matters is a real one.
        if hunt and trail and (query.name in ASKING_WHERE or not public.visited):
            return house_hunt.where_now(hunt, public, trail)
        slots = (
            meaning.named_by(self.config, public, str(query.slots["words"]))
            if "words" in query.slots
            else query.slots
        )
        if "colour" in slots:
            return [news("only_colour", text=slots["colour"])]
        named = next((str(value) for slot, value in slots.items() if slot != "other"), "")
        match query.name:
            case "read_riddle":
                raise Refusal("case_first" if public.trail else "not_now")
            case "time_left" | "standing":
                return [news("time_left", count=public.time_left * MINUTES_A_STEP, steps=public.time_left)]
            case "cast":
                groups = self._groups(public)
                return [
                    news(f"tonights_{group}", cards=list(groups[group]))
                    for group in groups
                    if named in (group, "")
                ]
            case "unseen":
                return self._unseen(public)
            case "find" if place := (public.suspects | public.things | public.traces).get(named):
                return [news("is_found_in", card=named, room=place)]
            case "tell_about" | "find" if named:
                return self._about(public, named)
            case "tell_about" | "cards" | "knowledge":
                return notes.summary(public) or [news("no_notes_yet")]
            case "where_is_everyone" | "find":
                return [news("is_found_in", card=each, room=at) for each, at in public.suspects.items()]
            case "where_am_i":
                here = [news("people_here", suspects=public.present)] * bool(public.present)
                looks = public.worth_a_look(public.here)
                return [
                    self.whereabouts(public, ""),
                    *here,
                    *[news("worth_a_look", things=looks)] * bool(looks),
                ]
        return super().answer(view, query)

    def _about(self, public: StoryPublic, name: str) -> list[Event]:
        if name in self.config.cards and not any(name in cards for cards in self._groups(public).values()):
            raise Refusal(f"not_tonight_{self.config.group_of(name)}", card=name)
        noted = notes.about(public, name)
        described = [news("retold", text=text)] if (text := self.config.about.get(name)) and not noted else []
        return noted or [*described, news("no_notes_on", card=name)]

    def _unseen(self, public: StoryPublic) -> list[Event]:
        lists = {
            "not_questioned": [each for each in public.suspects if not public.found(each, "alibi")],
            "not_visited": [each for each in public.places if each not in public.visited],
            "not_examined": [each for place in public.visited for each in public.worth_a_look(place)],
        }
        return [news(kind, cards=cards) for kind, cards in lists.items() if cards] or [news("seen_it_all")]

    def _groups(self, public: StoryPublic) -> dict[str, dict[str, str]]:
        return {"suspects": public.suspects, "rooms": public.places, "weapons": public.things}

    def names(self, public: StoryPublic) -> dict[str, dict[str, Value]]:
        if self.config.hunt and (trail := house_hunt.under_way(public)):
            return house_hunt.names(self.config.hunt, trail)
        return {"trace": {without_article(name): name for name in public.traces}}

    def whats_left(self, view: StoryView) -> list[Event]:
        ruled_out = reasoning.cleared(view.public)
        return [
            news(f"{group}_left", group=group, cards=[card for card in cards if card not in ruled_out])
            for group, cards in self._groups(view.public).items()
        ]

    def hint(self, view: StoryView) -> list[Event]:
        public = view.public
        if step := detective.next_step(public):
            kind = f"hint_{step.slots.get('topic', step.name)}"
            facts = {
                "card" if slot in ("trace", "weapon", "witness", "subject") else slot: v
                for slot, v in step.slots.items()
            }
            return [news(kind, **facts)]
        suspects, rooms, weapons = reasoning.possible(public)
        is_sure = len(suspects) == len(rooms) == len(weapons) == 1
        answer = news("hint_answer", suspects=suspects, rooms=rooms, weapons=weapons)
        return (
            [news("hint_enough")]
            if is_sure and public.time_left and not public.wrong_accusations
            else [answer]
        )

    def notebook(self, view: StoryView) -> list[Finding]:
        public, ruled_out = view.public, reasoning.cleared(view.public)
        if house_hunt.under_way(public):
            return []
        return [
            Finding(
                card, group, "ruled-out" if card in ruled_out else "open", None, notes.about(public, card)
            )
            for group, cards in self._groups(public).items()
            for card in cards
        ]

    def buttons(self, view: StoryView, legal: Sequence[Intent]) -> list[Button]:
        """What can be done here, and the ways to go on."""
        public = view.public
        if house_hunt.under_way(public):
            return [
                Button(each, news("do_pass_riddle") if each == house_hunt.PASS else None) for each in legal
            ]
        order = ("question", "examine", "confront", "ask_about", "move", "accuse")
        offered = sorted(
            (each for each in legal if _is_offered(public, each)), key=lambda a: order.index(a.name)
        )
        return [Button(each, _label(each)) for each in offered]

    def questions(self, public: StoryPublic) -> list[Intent]:
        return (
            [Intent("read_riddle")]
            if house_hunt.under_way(public)
            else [Intent("unseen"), Intent("time_left")]
        )

    def things(self, public: StoryPublic) -> list[Thing]:
        names, about = self.config.glossary(), self.config.about
        inside = public.suspects | {each: at for each, at in public.things.items() if at in public.visited}
        places = (
            Thing(
                "room",
                each,
                names[each],
                None,
                each not in public.visited,
                tuple(k for k in inside if inside[k] == each),
            )
            for each in public.places
        )
        people = (
            Thing(
                "suspect",
                each,
                f"{names[each]}. {about.get(each, '')}",
                is_new=not public.found(each, "alibi"),
            )
            for each in public.suspects
        )
        looks = (
            Thing("weapon" if each in public.things else "trace", each, names.get(each, each), is_new=True)
            for each in public.worth_a_look(public.here)
        )
        return [*places, *people, *looks]

    def board(self, public: StoryPublic) -> Board:
        names = self.config.glossary()
        seen = {each: at for each, at in public.things.items() if at in public.visited}
        places = (
            Place(
                place,
                as_label(names[place]),
                number % COLUMNS,
                number // COLUMNS,
                pawns=tuple(public.players) if place == public.here else (),
                things=tuple(
                    without_article(names[k]) for k, at in (public.suspects | seen).items() if at == place
                ),
            )
            for number, place in enumerate(public.places)
        )
        return Board(tuple(places), ())

    def whereabouts(self, public: StoryPublic, player: str) -> Event:
        return news("you_are_in", room=public.here)

    def reminder(self, public: StoryPublic) -> list[Event]:
        hunt, trail = self.config.hunt, house_hunt.under_way(public)
        if hunt and trail:
            return house_hunt.so_far(hunt, trail) if trail.misses else []
        return notes.summary(public)

    def lesson(self, public: StoryPublic) -> Event:
        return news("hunt_rules" if house_hunt.under_way(public) else "rules")

    def circumstances(self, public: StoryPublic) -> list[str]:
        return ["riddles"] if house_hunt.under_way(public) else []

    def ending(self, story: Sequence[Event], solution: Event) -> Event:
        return next((event for event in story if event.kind == "house_hunt_ends"), solution)

    def hand(self, view: StoryView) -> dict[str, str]:
        return {}

    def debrief(self, view: StoryView, solution: Event) -> list[Event]:
        """The ending has said it all."""
        return []

    def on_paper(self) -> PaperGame:
        names = self.config.glossary()
        rows = {
            group: [as_label(names[card]) for card in cards] for group, cards in self.config.groups.items()
        }
        return PaperGame([], [], [], rows)


def _is_offered(public: StoryPublic, action: Intent) -> bool:
    slots, suspect = action.slots, str(action.slots.get("suspect"))
    match action.name:
        case "move":
            return slots.get("room", public.here) != public.here
        case "examine":
            promised = [clue.item for clue in public.all_of("admission") if not public.check_of(clue.source)]
            return not set(slots.values()).isdisjoint([*public.worth_a_look(public.here), *promised])
        case "question":
            return suspect in public.present and slots["topic"] != "company"
        case "ask_about":
            return suspect in public.present and slots.get("subject", suspect) != suspect
        case "confront":
            evidence = str(slots.get("witness") or slots.get("trace"))
            is_open = public.found(suspect, "alibi") and not public.found(suspect, "admission")
            return bool(
                suspect in public.present and is_open and evidence != suspect and public.found(evidence)
            )
    return True


def _label(action: Intent) -> Event | None:
    slots = {
        "card" if slot in ("trace", "weapon", "witness", "subject") else slot: v
        for slot, v in action.slots.items()
    }
    kind = slots.get("topic") or ("confront_word" if "witness" in action.slots else action.name)
    return None if action.name == "accuse" else news(f"do_story_{kind}", **slots)
