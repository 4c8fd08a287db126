"""The program's entry. It imports nothing until Ctrl-C and SIGTERM can end it without a traceback."""

import signal
import sys


def main() -> None:
    # Unwinding closes the save and the recogniser. A game under way sets its own hooks. With Python's own
    # hook in place, asyncio would put off a Ctrl-C until a download or a sound check had finished.
    signal.signal(signal.SIGINT, lambda *_: sys.exit(130))
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    from voice_host import commands

    commands.main()


if __name__ == "__main__":
    main()
