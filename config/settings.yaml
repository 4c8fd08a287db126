# The defaults. To change one, put its line in a settings.yaml of your own (docs/settings.md).

# whisper, or vosk for a small machine.
recognizer: whisper
# For a noisy table and a fast machine: the larger Whisper small listens again whenever Whisper is in doubt.
second_opinion: no
# yes: learn who is speaking from their voice. Voices are forgotten when the program stops. Vosk cannot do it.
know_voices: yes
# A folder holding a Vosk model. Left empty, the small English model is fetched.
vosk_model:
# Part of a device's name. Left empty, the system's choice.
microphone:
loudspeaker:
# Piper voices: the host's, and the one for bots and the demo's players.
voice: en_US-john-medium
guest_voice: en_US-ljspeech-medium
# Quiet sounds of the house or the garden, under the speech.
ambience: yes
# yes: do not listen while speaking. no: cancel the echo, so that players can interrupt.
half_duplex: no
# always; name, for commands that open with "Host"; or push-to-talk.
listen: always
# A terminal with no meter and no QR code, for screen readers.
plain: no
# Where the phone page is served.
bind: 0.0.0.0
port: 8080

# How well the bots play: easy, normal or expert.
level: normal
# Tharong ends at the solved case, or goes on to the inheritance; with a fresh puzzle, or the booklet's.
ending: inheritance
puzzle: fresh
# House rules for games that start without the lobby's questions, such as [trapdoor].
house_rules: []
# Tharong's notebook and hints reason from passes and hand sizes, not only from the cards you have seen.
deductions: yes
