"""Our lines about a room or a weapon were written for its name, and do not outlast it."""

from voice_host.games.protocol import Config
from voice_host.games.tharong.config import TharongConfig
from voice_host.narration.script import Script
from voice_host.storage.folders import load_config, own_file


def suited_to_names(script: Script, config: Config, lines: list[str], configs: list[str]) -> Script:
    """A line that the player has written stays."""
    if not isinstance(config, TharongConfig):
        return script
    names, first = config.glossary(), load_config(TharongConfig, *configs, own=False).glossary()
    renamed = [card for card in (*config.rooms, *config.weapons) if names[card] != first.get(card)]
    ours = load_config(Script, *lines, own=False) if any(map(own_file, lines)) else script
    scenes, reveals = dict(script.scenes), dict(script.reveals)
    for card in renamed:
        if scenes.get(card) == ours.scenes.get(card):
            scenes.pop(card, None)
        if reveals.get(card) == ours.reveals.get(card):
            reveals[card] = script.reveals.get(f"any-{config.group_of(card)}", [])
    return script.model_copy(update={"scenes": scenes, "reveals": reveals})
