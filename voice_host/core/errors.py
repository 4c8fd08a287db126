"""The two ways a command can fail. The message is one clear sentence, shown with no traceback."""


class BadInput(Exception):
    """A wrong call, file or setting. Exit status 2."""


class Fault(Exception):
    """The machine let us down: no network, no disk space, no model. Exit status 1."""
