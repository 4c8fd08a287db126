"""Says every line typed, overheard as text, or aloud, and prints the shares with 95% intervals."""

import argparse
import json
import zlib
from functools import cache, partial
from pathlib import Path

from benchmarks.hearing.report import share
from benchmarks.talk.lines import TALK, Line, corpus_lines, lines_in
from benchmarks.talk.outcomes import Hearing, Outcome, grammar_for, outcome
from voice_host.core.happenings import Happening, Typed
from voice_host.core.intents import Expectation
from voice_host.language import understand

WAYS = ("typed", "overheard", "quiet", "table")
COLUMNS = (("right", "asked"), ("asked",), ("wrong act",))


def typed(line: Line, expectation: Expectation) -> list[Happening]:
    return [Typed(line.said)]


def overheard(line: Line, expectation: Expectation) -> list[Happening]:
    return [understand(line.said, grammar_for(expectation), expectation)]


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


def _report(way: str, kind: str, outcomes: list[Outcome], *, as_json: bool) -> None:
    counts = {"right": "right", "asked": "asked", "wrong": "wrong act"}
    if as_json:
        found = {key: sum(each.result == result for each in outcomes) for key, result in counts.items()}
        print(json.dumps({"way": way, "kind": kind, "lines": len(outcomes), **found}), flush=True)
        return
    cells = [share([each.result in results for each in outcomes]) for results in COLUMNS]
    print(f"| {way} | {kind} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.talk", description=__doc__)
    parser.add_argument(
        "talk", type=Path, nargs="?", help="a folder with players.tsv, requests.tsv and table-talk.txt"
    )
    parser.add_argument(
        "--file", type=Path, help="lines with the columns game, before, said, same_as and kind"
    )
    parser.add_argument("--speech", type=Path, metavar="CORPUS", help="the hearing benchmark's, for its room")
    parser.add_argument("--ways", nargs="+", choices=WAYS, default=WAYS[:2])
    parser.add_argument("--kinds", nargs="+", help="only these, such as players or talk")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="say only every Nth line")
    parser.add_argument("--mistakes", action="store_true", help="list what went wrong")
    parser.add_argument("--json", action="store_true", help="count lines; right means right at once")
    options = parser.parse_args()
    if not options.speech and set(options.ways) & set(WAYS[2:]):
        parser.error("speaking aloud needs --speech")
    if bool(options.file) == bool(options.talk):
        parser.error("give either a folder or --file")

    kinds: dict[str, list[Line]] = {}
    for line in lines_in(options.file) if options.file else corpus_lines(options.talk):
        if not options.kinds or line.kind in options.kinds:
            kinds.setdefault(line.kind, []).append(line)
    hearings: dict[str, Hearing] = {"typed": typed, "overheard": overheard}
    if not options.json:
        print(
            "| Said | Lines | Right, at once or after a yes | Needed the yes (talk: answered) | Wrong acts |"
        )
        print("|---" * 5 + "|")
    for way in options.ways:
        hearing, requests = hearings.get(way) or partial(spoken, way, options.speech), []
        for kind, lines in kinds.items():
            # What is typed is always meant for the host.
            if way == "typed" and lines[0].same_as == TALK:
                continue
            outcomes = [outcome(line, hearing) for line in lines[:: options.every]]
            requests += outcomes * (lines[0].same_as != TALK)
            _report(way, kind, outcomes, as_json=options.json)
            for each in outcomes if options.mistakes else ():
                if each.result != "right":
                    print(f"  {each.result}: {each.line.said!r} [{each.line.same_as}] {each.answer[:140]}")
        if requests and not options.json:
            _report(way, "all but talk", requests, as_json=False)


if __name__ == "__main__":
    main()
