"""Builds the pages for phones and shared screens, from views alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from voice_host.core.pages import (
    Card,
    Control,
    DevicePage,
    Ending,
    Message,
    Note,
    OpenHand,
    OtherSeat,
    SeatPage,
    TablePage,
)
from voice_host.games.events import TABLE, Event, news
from voice_host.host.asking import at_play, question_for, seat_in_question
from voice_host.host.commands.opening import is_offering
from voice_host.host.conversation.dialogue import Said
from voice_host.host.conversation.secrets import for_loudspeaker, for_page
from voice_host.host.pages import controls
from voice_host.host.table import TableState

REPLIES = 12
# Enough for a round of bots, whose moves all come at once.
MOVES = 24


@dataclass
class Pages:
    """The one filter between the host and a device. It shows nothing by default."""

    table: TableState
    speaking: bool

    @cached_property
    def _shared(self) -> TablePage:
        return table_page(self.table, self.speaking)

    def for_device(self, device: str) -> DevicePage | None:
        table, seating = self.table, self.table.seating
        if not seating.has_joined(device):
            return None
        held = table.seats_of(device)
        asked_for = [request.player for request in seating.requests if request.device == device]
        return DevicePage(
            sitting=table.sitting,
            table=self._shared,
            mine=tuple(seat_page(table, player) for player in held),
            seats=tuple(OtherSeat(player, True, False, kept=True) for player in table.kept_for(device))
            + tuple(
                OtherSeat(
                    player,
                    seating.is_taken(player),
                    player in asked_for,
                    offered=seating.is_offered(player, device),
                )
                for player in table.humans
                if player not in held
            ),
            offered=tuple(
                name for name in seating.claims if seating.claims[name] == device and name not in table.humans
            ),
            requests=tuple(filter(seating.request_for, held)),
            is_table_view=device in seating.table_views,
        )


def table_page(table: TableState, speaking: bool) -> TablePage:
    conversation, prompt = table.conversation, table.prompt
    # A request for a seat is shown only to the phones that it concerns.
    question = None if seat_in_question(table) else question_for(table, TABLE)
    captions = _captions(table)
    asked = question.event if question else prompt.event if prompt else news("game_is_over")
    status = conversation.narrator.facts(news("paused") if table.dialogue.paused else asked)
    if table.lobby:
        return TablePage(
            game="",
            title="",
            players=tuple(table.humans or table.lobby.roll.names),
            turn=None,
            status=status,
            captions=captions,
            revision=table.dialogue.revision,
            speaking=speaking,
            choices=controls.choices(table),
            wants_names=not is_offering(table),
        )
    public, kit = table.match.public, table.match.kit
    if ending := _ending(table):
        status = f"{ending.result} {status if question else ''}".strip()
    elif not (question or table.dialogue.paused):
        status = _in_full(table, asked)
    return TablePage(
        game=kit.game.name,
        title=kit.config.title,
        players=tuple(public.players),
        turn=public.actor if kit.rules.keeps_turns(public) and not public.over else None,
        status=status,
        captions=captions,
        revision=table.dialogue.revision,
        board=kit.guide.board(public),
        whereabouts=tuple(conversation.narrator.facts(event) for event in kit.guide.everyone(public)),
        speaking=speaking,
        hands=tuple(
            OpenHand(player, tuple(_card(table, *card) for card in cards))
            for player, cards in kit.guide.open_hands(public).items()
        ),
        ending=ending,
        last_moves=_last_moves(table),
        together=table.together,
        is_story=kit.game.is_story,
    )


def seat_page(table: TableState, player: str) -> SeatPage:
    dialogue, facts, lines = (
        table.dialogue,
        table.conversation.narrator.facts,
        _numbered(table, player),
    )
    told = [(said.relayed, _as_said(table, said, number)) for number, said in lines]
    question, moves = dialogue.questions.get(table.channel_of(player)), controls.moves(table, player)
    page = SeatPage(
        player=player,
        hand=(),
        secrets=tuple(message for relayed, message in told if not relayed),
        read=dialogue.read.get(player, 0),
        moves=moves,
        questions=controls.questions(table, player),
        replies=tuple(message for relayed, message in told if relayed)[-REPLIES:],
        question=facts(question.event) if question else "",
        prompt=_prompt(table, player, moves),
        last_secret_lines=_last_secret_lines(table, player),
        alone=table.channels.lone == player,
        stepped_out=controls.has_stepped_out(table, player),
    )
    if table.lobby:
        return page
    guide, view = table.match.kit.guide, table.match.state.view(player)
    hand = guide.open_hands(view.public).get(player) or guide.hand(view).items()
    return replace(
        page,
        hand=tuple(_card(table, *card) for card in hand),
        notebook=tuple(
            Note(
                _card(table, f.card, f.group),
                f.status,
                facts(f.reason) if f.reason else "",
                tuple(map(facts, f.said)),
            )
            for f in guide.notebook(view)
        ),
        marks=dict(dialogue.marks.get(player, {})),
        verdict=_verdict(table, player),
        out=player in view.public.out,
    )


def _as_said(table: TableState, said: Said, number: int) -> Message:
    return replace(_message(said.event, _with_speaker(table, said), number), refusal=said.role == "refusal")


def _with_speaker(table: TableState, said: Said) -> str:
    """Aloud, a change of voice shows that a suspect is speaking. A page must say which."""
    speaker = _speaker(said)
    return f"{controls.label_of(table, speaker)}: {said.text}" if speaker else said.text


def _speaker(said: Said) -> str:
    facts = said.event.facts
    return str(facts.get("suspect", "")) if said.voice == "guest" and "player" not in facts else ""


def _prompt(table: TableState, player: str, moves: Sequence[Control]) -> Message | None:
    dialogue, facts = table.dialogue, table.conversation.narrator.facts
    if question := controls.question_put_to(table, player):
        # Its number lets the phone ask to hear it again.
        put = replace(question.event, to=player) if question.command.channel == player else None
        number = max((number for number, said in _numbered(table, player) if said.event == put), default=0)
        return _message(question.event, facts(question.event), number)
    if controls.has_stepped_out(table, player):
        return None
    prompt = table.prompt
    # A story's prompt is not said aloud, but it has the time that is left.
    if table.lobby or not prompt or (prompt.silent and not table.together) or not prompt.awaiting:
        return _how_to_finish(table, moves)
    if dialogue.paused or dialogue.waiting_for or at_play(table) not in (TABLE, player):
        return None
    # Its buttons have the pictures.
    return Message(0, _in_full(table, prompt.event))


def _in_full(table: TableState, prompt: Event) -> str:
    """Aloud, "Another guess?" is enough. A page must go on showing the riddle and its hints."""
    events = *table.match.kit.guide.reminder(table.match.public), prompt
    return " ".join(map(table.conversation.narrator.facts, events))


def _captions(table: TableState) -> tuple[Message, ...]:
    captions, speaker = list[Message](), ""
    for number, said in _numbered(table, TABLE):
        # A suspect who goes on speaking is named once.
        goes_on = said.role == "story" and _speaker(said) == speaker
        captions.append(Message(number, said.text if goes_on else _with_speaker(table, said)))
        speaker = _speaker(said)
    return tuple(captions)


def _last_moves(table: TableState) -> tuple[Message, ...]:
    moves: list[list[Said]] = [[]]
    for said in table.conversation.log:
        if said.role == "move":
            moves.append([])
        if said.role in ("move", "story") and said.to == TABLE:
            moves[-1].append(said)
    # A move that was all secret has no number, since a gap would count it.
    latest = list(enumerate(filter(None, moves), 1))[-MOVES:]
    return tuple(told for number, lines in latest if (told := _plainly(table, lines, number)).text)


def _plainly(table: TableState, lines: Sequence[Said], number: int) -> Message:
    facts, verdicts = table.conversation.narrator.facts, table.match.kit.guide.verdicts
    plain = (replace(said, text=facts(said.event)) for said in lines)
    judged = (verdicts[said.event.kind] for said in lines if said.event.kind in verdicts)
    text = " ".join(_with_speaker(table, said) for said in plain if said.text)
    return Message(number, text, tuple("yes" if is_right else "no" for is_right in judged))


def _last_secret_lines(table: TableState, player: str) -> int:
    def is_secret(said: Said) -> bool:
        return said.to == player and not said.relayed

    for answer in table.conversation.answers():
        if count := sum(map(is_secret, answer)):
            return count
    # A save does not keep where each answer began, so lines that came together count as one secret.
    lines = [said for said in reversed(table.conversation.log) if said.text]
    last = next((place for place, said in enumerate(lines) if is_secret(said)), len(lines))
    return len(list(takewhile(is_secret, lines[last:])))


def _how_to_finish(table: TableState, moves: Sequence[Control]) -> Message | None:
    """Aloud, the next player's roll would end this turn. Their phone must wait for the button."""
    labels = {control.intent.name: control.label for control in moves}
    roll = None if table.lobby else table.match.kit.rules.roll
    if not (table.prompt and roll) or "end_turn" not in labels or roll.name in labels:
        return None
    events = table.prompt.event, news("how_to_finish", label=labels["end_turn"])
    return Message(0, " ".join(map(table.conversation.narrator.facts, events)))


def _verdict(table: TableState, player: str) -> Message | None:
    kit = table.match.kit
    verdicts, has_turns = kit.guide.verdicts, kit.rules.keeps_turns(table.match.public)
    for number, said in reversed(_numbered(table, TABLE)):
        if said.role not in ("move", "story"):
            continue
        event = said.event
        # Where there are no turns, each move is the whole table's.
        is_own = event.facts.get("player") == player or not has_turns
        if event.kind in verdicts and (is_own or verdicts[event.kind]):
            message = _message(event, table.conversation.narrator.facts(event), number)
            return replace(message, about=("yes" if verdicts[event.kind] else "no", *message.about))
        if said.role == "move" and is_own:
            break
    return None


def _ending(table: TableState) -> Ending | None:
    match, facts = table.match, table.conversation.narrator.facts
    if not (public := match.public).over:
        return None
    result = facts(news("winner", player=public.winner) if public.winner else news("no_winner"))
    if not public.solution_told:
        return Ending(public.winner, result, None)
    story = [said.event for said in for_page(table.conversation.log, TABLE)]
    solution = match.kit.guide.ending(story, match.kit.rules.solution(match.state.hidden))
    # An innocent who lied must not be pictured beside the culprit.
    answer = replace(
        solution, facts={slot: fact for slot, fact in solution.facts.items() if slot != "fibbers"}
    )
    return Ending(public.winner, result, _message(answer, facts(solution)))


def _card(table: TableState, name: str, group: str) -> Card:
    return Card(name, controls.label_of(table, name), controls.label_of(table, group), group)


def _numbered(table: TableState, audience: str) -> list[tuple[int, Said]]:
    # Numbered within one audience: a gap in the captions would count somebody's secrets.
    lines = for_page(table.conversation.log, audience)
    if table.together:
        # The shared seat's secrets are said aloud, so they are captions like the rest.
        aloud = for_loudspeaker(table.conversation.log, table.channels)
        lines = [said for said in aloud if said.text and audience == TABLE]
    return list(enumerate(lines, 1))


def _message(event: Event, text: str, number: int = 0) -> Message:
    facts = ([fact] if isinstance(fact, str | int) else fact for fact in event.facts.values())
    about = (value for values in facts for value in values if isinstance(value, str) and " " not in value)
    return Message(number, text, tuple(about))
