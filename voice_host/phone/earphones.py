"""Turns a seat's message into sound for its earphones: in memory, and on a thread of its own."""

import asyncio
import base64
import io
from concurrent.futures import ThreadPoolExecutor

from voice_host.core.errors import BadInput, Fault

TEST = "This is the host. If only you can hear me, choose yes, and I will tell you your secrets here."


class Earphones:
    def __init__(self, voice: str) -> None:
        self.voice = voice
        # One thread for all the phones, so that together they cannot crowd out the loudspeaker.
        self._thread = ThreadPoolExecutor(1, "earphones")

    async def wav(self, text: str, voice: str | None = None) -> str:
        """A WAV file in base 64, or nothing if the voice will not load."""
        return await asyncio.get_running_loop().run_in_executor(
            self._thread, self._wav, text, voice or self.voice
        )

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _wav(self, text: str, voice: str) -> str:
        # Imported late: a typed game needs no model until somebody asks for earphones.
        import soundfile

        from voice_host.speaking.piper_voice import speak

        try:
            samples, rate = speak(text, voice)
        except (BadInput, Fault):
            return ""
        file = io.BytesIO()
        soundfile.write(file, samples, rate, format="WAV", subtype="PCM_16")
        return base64.b64encode(file.getvalue()).decode()
