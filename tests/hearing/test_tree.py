"""Our own run of Whisper, held to CTranslate2's."""

import ctranslate2
import numpy as np
import pytest
from tokenizers import Tokenizer

from tests.support.reference_whisper import reference_folder
from tests.support.speech import flite
from voice_host.hearing.whisper.features import log_mel
from voice_host.hearing.whisper.tree import Tree, WhisperModel
from voice_host.models import whisper_folder
from voice_host.models.weights import WEIGHTS_FILE, Weights


@pytest.mark.slow
def test_a_branch_scores_as_in_ctranslate2_whatever_grows_beside_it_and_a_prompt_may_be_held_apart():
    folder, mel = whisper_folder(), log_mel(flite("bring three cups of tea"))
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    start, said, other = (
        tokenizer.encode(text, add_special_tokens=False).ids
        for text in (
            "<|startoftranscript|><|en|><|transcribe|><|notimestamps|>",
            " Bring three cups",
            " Not so",
        )
    )
    reference = ctranslate2.models.Whisper(str(reference_folder()), compute_type="float32")
    (aligned,) = reference.align(ctranslate2.StorageView.from_array(mel[None]), start[:-1], [said], 200)

    tree = Tree(WhisperModel(Weights(folder / WEIGHTS_FILE), range(50258, 51865), 1), mel)
    root, first = tree.open(start)
    rows = tree.grow([(root, other[0]), (root, said[0]), (root + 1, other[1]), (root + 2, said[1])])
    ours = np.exp([first[said[0]], rows[1][said[1]], rows[3][said[2]]])
    assert ours == pytest.approx(aligned.text_token_probs, abs=0.1)

    prompt = [*other, *said] * 20
    in_line, apart = tree.after().open([*prompt, *start]), tree.after(tree.read(prompt)).open(start)
    assert np.exp(apart.chances) == pytest.approx(np.exp(in_line.chances), abs=0.05)
