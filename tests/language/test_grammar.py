"""Anyone's hassil file works."""

import hassil
import pytest
import yaml

from voice_host.core.errors import BadInput
from voice_host.core.intents import Expectation, Intent, Verdict
from voice_host.language import Grammar, phrase, understand
from voice_host.language.phrases import vocabulary
from voice_host.language.phrases.outlook import Outlook, outlook

HOUSE = yaml.safe_load("""
language: en
skip_words: [could you]
expansion_rules: {area: "[the] {area}"}
lists:
  area: {values: [hall, {in: "(loft|attic) [room]", out: attic, context: {heated: true}}]}
  song: {wildcard: true}
  degrees: {range: {from: -10, to: 30, fractions: halves}}
intents:
  light:
    data:
      - sentences: ["turn (on;<area> light[s])", "light up[ all of] <area>"]
        slots: {state: "on"}
  dim: {data: [{sentences: ["dim to {0..100,10:level}%"]}]}
  heat: {data: [{sentences: ["heat <area> to {degrees}"], requires_context: {heated: true}}]}
  play: {data: [{sentences: ["play {song} in <area>"]}]}
  paint:
    data:
      - sentences: ["<do> it {colour}"]
        lists: {colour: {values: [red, blue]}}
        expansion_rules: {do: "(paint|colour)"}
""")


def intent_of(text, *documents, **expected):
    return understand(text, Grammar(documents or [HOUSE]), Expectation(**expected)).intent


def only(*sentences, **rest):
    return {"intents": {"it": {"data": [{"sentences": list(sentences)}]}}, **rest}


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("could you turn the loft lights on", Intent("light", {"area": "attic", "state": "on"})),
        ("dim to 30%", Intent("dim", {"level": 30})),
        ("dim to thirty-five percent", None),
        ("heat the attic to minus five", Intent("heat", {"area": "attic", "degrees": -5})),
        ("heat the attic to 20.5", Intent("heat", {"area": "attic", "degrees": "20.5"})),
        ("heat the hall to twenty", None),
        ("play Rain in Spain in the hall", Intent("play", {"song": "Rain in Spain", "area": "hall"})),
        ("colour it blue", Intent("paint", {"colour": "blue"})),
    ],
)
def test_all_of_hassils_syntax_is_understood(text, intent):
    assert intent_of(text) == intent


def test_we_agree_with_hassil_on_every_sentence_that_it_lists():
    document = {**HOUSE, "intents": {"light": HOUSE["intents"]["light"]}}
    grammar, theirs = Grammar([document]), hassil.Intents.from_dict(document)
    sentences = [text for _, text in hassil.sample_intents(theirs, language="en")]
    assert len(sentences) > 50
    for text in sentences:
        slots = {name: entity.value for name, entity in hassil.recognize(text, theirs).entities.items()}
        assert understand(text, grammar, Expectation()).intent == Intent("light", slots), text


def test_lists_and_intents_of_one_name_merge_and_the_documents_are_left_alone():
    first = only("take {thing}", lists={"thing": {"values": ["hat"]}})
    second = only("drop {thing}", lists={"thing": {"values": ["coat"]}})
    assert intent_of("take coat", first, second) == Intent("it", {"thing": "coat"})
    assert intent_of("drop hat", first, second) == Intent("it", {"thing": "hat"})
    assert first["lists"]["thing"]["values"] == ["hat"]


def test_a_grammar_of_trillions_of_sentences_is_never_listed():
    slots = "abcdef"
    parts = ";".join(f"{slot} {{0..999:{slot}}}" for slot in slots)
    grammar, intent = (
        Grammar([only(f"set ({parts})")]),
        Intent("it", dict(zip(slots, range(1, 7), strict=True))),
    )
    assert understand("set f 6 e 5 a 1 c 3 b 2 d 4", grammar, Expectation()).intent == intent
    assert phrase(intent, grammar, Expectation()) == "set a one b two c three d four e five f six"
    assert ("six", "a") in vocabulary.word_pairs(grammar, Expectation())


def test_what_is_legal_breaks_a_tie_and_bends_nothing():
    things = [{"in": "chair", "out": 1}, {"in": "chair", "out": 2}, {"in": "stool", "out": 3}]
    document, legal = only("take {thing}", lists={"thing": {"values": things}}), Intent("it", {"thing": 2})
    assert intent_of("take chair", document, legal=(legal,)) == legal
    assert intent_of("take stool", document, legal=(legal,)) == Intent("it", {"thing": 3})


def test_an_alias_is_acted_on():
    grammar = Grammar([HOUSE, {"sounds_like": {"hall": ["whole"]}}])
    reading = understand("light up the whole", grammar, Expectation())
    assert (reading.verdict, reading.intent.slots["area"]) == (Verdict.ACT, "hall")


@pytest.mark.parametrize(
    ("document", "complaint"),
    [
        ({}, "intents"),
        ({"intents": {}}, "no sentences"),
        ({"intents": ["go"]}, "not valid"),
        (only("go (left"), "not valid"),
        (only(12), "not valid"),
        (only("go {where}"), "no list {where}"),
        (only("go <where>"), "no rule <where>"),
        (only("<loop>", expansion_rules={"loop": "go [<loop>]"}), "itself"),
        (only("{5..1:n}"), "no numbers"),
        ({"intents": {True: {"data": [{"sentences": ["yes"]}]}}}, "quotes"),
    ],
)
def test_a_bad_grammar_is_refused_in_one_line(document, complaint):
    with pytest.raises(BadInput, match=complaint) as refusal:
        Grammar([document])
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("paint it red", Outlook.FINISHED),
        ("heat the attic to twenty", Outlook.MAY_GROW),
        ("light up the loft", Outlook.FINISHED),
        ("heat the attic", Outlook.UNFINISHED),
        ("pass the crisps", Outlook.ASTRAY),
    ],
)
def test_the_words_so_far_tell_whether_more_may_follow(text, expected):
    assert outlook(text, Grammar([HOUSE]), Expectation()) is expected
