"""What the host may be about to say, so that it can be made ready to sound at once."""

from copy import copy
from dataclasses import replace

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE
from voice_host.host.asking import question_for
from voice_host.host.table import TableState

# Moves of a kind with more than this many are too many to make ready.
FEW = 40


def likely_openings(table: TableState) -> list[str]:
    """The first public line of the answer to each likely move, tried out on a copy of the game.

    These may tell of what is still hidden, so they are only ever for the speech kept in memory.
    """
    if table.lobby or table.match.public.over:
        return []
    match, conversation, kit = table.match, table.conversation, table.match.kit
    question = question_for(table, TABLE)
    kinds: dict[tuple[str, str], list[Intent]] = {}
    for player in dict.fromkeys([match.public.actor, match.public.next_player]):
        for action in match.legal_actions(player):
            kinds.setdefault((player, action.name), []).append(action)
    # The fewer of a kind there are, the likelier each is.
    ranked = sorted(kinds.items(), key=lambda kind: len(kind[1]))
    moves = [(player, action) for (player, _), alike in ranked if len(alike) <= FEW for action in alike]
    if question and (asked := question.command).intent in kinds.get((asked.speaker, asked.intent.name), []):
        moves.insert(0, (asked.speaker, asked.intent))
    packed, openings = kit.pack(match.state), []
    for player, action in moves:
        state, narrator = kit.unpack(packed), replace(conversation.narrator, told=copy(table.dialogue.told))
        events = kit.rules.apply_action(state, player, action)
        if not state.public.over:
            events.append(kit.rules.prompt(state.public).event)
        lines = (narrator.tell(event, table.dialogue.manner.length) for event in events if event.to == TABLE)
        openings.append(next(filter(None, lines), ""))
    return list(dict.fromkeys(filter(None, openings)))
