"""How much longer this game may take. A rival hears the answer, so it rests on public facts."""

from voice_host.games.events import Event, Refusal, news
from voice_host.host.commands.game_list_questions import game_length
from voice_host.host.commands.guidance import answer_aside
from voice_host.host.conversation.dialogue import Command
from voice_host.host.game.match import Match
from voice_host.host.table import TableState

# A game's usual length is spread over its moves at this pace. On a real board the host hears fewer of them.
MOVES_A_MINUTE = {"hosted": 3.0, "table": 1.5}
# The estimate is rough, so it is given in steps of this many minutes.
STEP = 5


def estimate(table: TableState, command: Command) -> None:
    if table.lobby:
        game_length(table, command)
    elif table.match.public.over:
        raise Refusal("game_is_over")
    else:
        answer_aside(table, command, [_estimate(table.match, table.channels.lone)])


def _estimate(match: Match, lone: str | None) -> Event:
    public, usual = match.public, match.kit.config.minutes
    if public.solution_told:
        return news("time_left_last_part")
    done = match.moves / MOVES_A_MINUTE[public.board] / usual
    # With no rival at the table, the player's notebook may show that the game is further on.
    if lone and (notes := match.kit.guide.notebook(match.state.view(lone))):
        done = max(done, sum(note.status != "open" for note in notes) / len(notes))
    minutes = round(usual * (1 - done) / STEP) * STEP
    if minutes < STEP or match.kit.guide.tension(public):
        return news("time_left_little")
    return news("time_left_about", count=minutes)
