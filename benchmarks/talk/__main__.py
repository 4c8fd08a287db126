"""Says every line typed, overheard as text, or aloud, and prints the shares with 95% intervals."""

import argparse
import zlib
from functools import cache, partial
from pathlib import Path

from benchmarks.hearing.report import share
from benchmarks.talk.lines import HERE, TALK, Line, corpus_lines, own_lines
from benchmarks.talk.outcomes import Hearing, outcome, shelf
from voice_host.core.happenings import Happening, Typed
from voice_host.core.intents import Expectation
from voice_host.language import understand

WAYS = ("typed", "overheard", "quiet", "table")


def typed(line: Line, expectation: Expectation) -> list[Happening]:
    return [Typed(line.said)]


def overheard(line: Line, expectation: Expectation) -> list[Happening]:
    language = shelf().kits[expectation.game].language if expectation.game else shelf().lobby
    return [understand(line.said, language.grammar, expectation)]


@cache
def _ear():
    from voice_host.hearing.ear import open_ear
    from voice_host.storage.settings import load_settings

    return open_ear(load_settings())


def spoken(condition: str, speech: Path, line: Line, expectation: Expectation) -> list[Happening]:
    from benchmarks.hearing.conditions import staged
    from benchmarks.hearing.trials import HELD_OUT_VOICES, VOICES, Trial

    voices = (*VOICES, *HELD_OUT_VOICES)
    clip = Trial(
        "command", line.said, None, voice=voices[zlib.crc32(line.said.encode()) % len(voices)]
    ).sound()
    _ear().expect(expectation)
    return [*_ear().hear(staged(clip, condition, speech)), *_ear().flush()]


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.talk", description=__doc__)
    parser.add_argument("talk", type=Path, help="a folder with players.tsv, requests.tsv and table-talk.txt")
    parser.add_argument("--speech", type=Path, metavar="CORPUS", help="the hearing benchmark's, for its room")
    parser.add_argument("--ways", nargs="+", choices=WAYS, default=WAYS[:2])
    parser.add_argument("--sets", nargs="+", help="only these, such as players or 'real talk'")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="say only every Nth line")
    parser.add_argument("--mistakes", action="store_true", help="list what went wrong")
    options = parser.parse_args()
    if not options.speech and set(options.ways) & set(WAYS[2:]):
        parser.error("speaking aloud needs --speech")

    own = (line for path in sorted((HERE / "sets").glob("*.tsv")) for line in own_lines(path))
    groups: dict[str, list[Line]] = {}
    for line in [*corpus_lines(options.talk), *own]:
        if not options.sets or line.group.removesuffix(": talk") in options.sets:
            groups.setdefault(line.group, []).append(line)
    hearings: dict[str, Hearing] = {"typed": typed, "overheard": overheard}
    print("| Lines | Said | Right at once (talk: ignored) | After a question (talk: answered) | Wrong acts |")
    print("|---" * 5 + "|")
    for group, lines in groups.items():
        # What is typed is always meant for the host.
        for way in (way for way in options.ways if way != "typed" or lines[0].same_as != TALK):
            hearing = hearings.get(way) or partial(spoken, way, options.speech)
            outcomes = [outcome(line, hearing) for line in lines[:: options.every]]
            cells = [
                share([each.result == kind for each in outcomes]) for kind in ("right", "asked", "wrong act")
            ]
            print(f"| {group} | {way} | {' | '.join(cells)} |", flush=True)
            for each in outcomes if options.mistakes else ():
                if each.result != "right":
                    print(f"  {each.result}: {each.line.said!r} [{each.line.same_as}] {each.answer[:140]}")


if __name__ == "__main__":
    main()
