"""Slow work off the asyncio loop, which must never hold up the program's exit."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

Result = TypeVar("Result")


async def in_background(work: Callable[[], Result]) -> Result:
    """Like `asyncio.to_thread`, but the program's exit does not wait for the work."""
    outcome: Future[Result] = Future()
    outcome.set_running_or_notify_cancel()

    def attempt() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=attempt, daemon=True).start()
    return await asyncio.wrap_future(outcome)
