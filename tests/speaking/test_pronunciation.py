"""The corrections reach Piper, and leave the rest of the sentence as it was."""

import pytest

from voice_host.speaking.piper_voice import load_voice, sentence_phonemes
from voice_host.storage.folders import data_folder, read_yaml

pytestmark = pytest.mark.slow

VOICE = "en_US-john-medium"
LISTED = read_yaml(data_folder("grammars") / "pronunciations.yaml")


@pytest.mark.parametrize("voice", [VOICE, "en_US-ljspeech-medium"])
def test_every_listed_word_is_said_as_listed_in_sounds_that_the_voice_has(voice):
    letters = {f"letter {letter}": sounds for letter, sounds in LISTED["letters"].items()}
    for words, sounds in (LISTED["words"] | letters).items():
        assert f" {sounds}," in sentence_phonemes(f"Ask about {words}, then.", voice)
        assert set(sounds) <= set(load_voice(voice).config.phoneme_id_map)


@pytest.mark.parametrize(
    ("sentence", "sounds"),
    [
        ("Was it Cikgu Rosli?", " tʃˈɪkɡuː ɹˈɒsli?"),
        ("Tok Dalang's puppet.", "tˈɒk dˈɑːlʌŋz "),
        ("Encik's shop.", "əntʃˈɪks "),
        ("Ann has a machete.", " ɐ məʃˈɛti."),
        ("SAMANTHA ECARLATE wins.", " ˌeɪkɑːlˈɑːt "),
    ],
)
def test_punctuation_possessives_and_small_words_survive_a_correction(sentence, sounds):
    assert sounds in sentence_phonemes(sentence, VOICE)


@pytest.mark.parametrize("sentence", ["The nun is on the lam.", "Tokyo is far, René.", "Zabzab asks Tok."])
def test_other_words_are_left_to_espeak(sentence):
    assert list(sentence_phonemes(sentence, VOICE)) == load_voice(VOICE).phonemize(sentence)[0]
