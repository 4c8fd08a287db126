"""`voice-host saves`: lists the saved games."""

from datetime import datetime

from voice_host.core.errors import BadInput
from voice_host.narration.wording import join
from voice_host.storage.save_file import SaveFile
from voice_host.storage.saves import Saves


def saves() -> None:
    """List the saved games, latest first. `play --saved NAME` picks one up."""
    files = Saves().played()
    for path, played in reversed(files.items()):
        file, when = SaveFile(path), f"{datetime.fromtimestamp(played.at):%Y-%m-%d %H:%M}"
        try:
            game = file.summary()
        except BadInput as error:
            print(f"{file.name}  {when}  {error}")
            continue
        result = f"won by {game.winner}" if game.winner else "nobody won" if game.over else "unfinished"
        if game.together:
            result = "solved" if game.winner else result
        who = f"the {game.way}" if game.story else "everyone together" if game.together else join(game.humans)
        print(f"{file.name}  {when}  {who}; {result}")
    if not files:
        print("There are no saved games.")
