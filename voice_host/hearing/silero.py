"""Silero's voice detector: the chance that a frame of sound is speech."""

import numpy as np
import onnxruntime

from voice_host.models import voice_detector_file
from voice_host.models.native import open_session
from voice_host.sound.samples import Samples

FRAME = 512
# The model wants 64 samples before each frame. Our thresholds are tuned for a mirror image of its start.
WITH_LEAD_IN = np.abs(np.arange(-64, FRAME))[None]
# The two states of its LSTM.
MEMORY = (2, 1, 1, 128)


class Silero:
    def __init__(self) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = open_session(voice_detector_file(), options)
        self._sound, self._chance = np.zeros(WITH_LEAD_IN.shape, np.float32), np.zeros(1, np.float32)
        self._memory, self._next_memory = np.zeros((2, *MEMORY), np.float32)
        # Arrays that are bound once cost less than new ones for each frame.
        self._binding, view = self._session.io_binding(), onnxruntime.OrtValue.ortvalue_from_numpy
        for name, array in zip(("input", "h", "c"), (self._sound, *self._memory), strict=True):
            self._binding.bind_ortvalue_input(name, view(array))
        for name, array in zip(("speech_probs", "hn", "cn"), (self._chance, *self._next_memory), strict=True):
            self._binding.bind_ortvalue_output(name, view(array))

    def reset(self) -> None:
        self._memory[:] = 0

    def chance_of_speech(self, frame: Samples) -> float:
        self._sound[:] = frame[WITH_LEAD_IN]
        self._session.run_with_iobinding(self._binding)
        self._memory[:] = self._next_memory
        return float(self._chance[0])
