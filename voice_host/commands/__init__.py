"""The command line (docs/commands.md)."""

import os
import sys
from io import TextIOWrapper

import typer

from voice_host.commands.check import check
from voice_host.commands.demo import demo
from voice_host.commands.doctor import doctor
from voice_host.commands.edit import edit
from voice_host.commands.failure import fail
from voice_host.commands.hear import hear
from voice_host.commands.new import new
from voice_host.commands.play import play
from voice_host.commands.printing import print_sheets
from voice_host.commands.saves import saves
from voice_host.commands.setup import setup
from voice_host.commands.simulate import simulate
from voice_host.core.errors import BadInput, Fault
from voice_host.models.native import missing_runtime_explained

app = typer.Typer(
    help="An offline voice host for tabletop mystery games. With no command, it plays.",
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (play, hear, demo, simulate, setup, doctor, check, saves, edit, new):
    app.command()(command)
app.command("print")(print_sheets)


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        # A terminal that cannot show "Écarlate" must not end the game.
        sys.stdout.reconfigure(errors="replace")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments.insert(0, "play")
    try:
        with missing_runtime_explained():
            sys.exit(app(arguments, prog_name="voice-host", standalone_mode=False))
    except typer.TyperException as error:
        fail(error.format_message(), 2)
    except BadInput as error:
        fail(str(error), 2)
    except Fault as error:
        fail(str(error), 1)
    except (KeyboardInterrupt, typer.Abort):
        sys.exit(130)
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
