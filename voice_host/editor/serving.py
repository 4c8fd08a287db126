"""Runs the form's server, for this computer alone, until Ctrl-C."""

import asyncio
import signal
import threading
import webbrowser

from voice_host.editor.site import FormSite
from voice_host.phone.network import listen
from voice_host.phone.web import Server

LOOPBACK = "127.0.0.1"


async def serve_form(site: FormSite, port: int, *, browser: bool) -> None:
    loop, stopped = asyncio.get_running_loop(), asyncio.Event()
    # The program's own hooks would exit at once, even in the middle of a save.
    for sign in (signal.SIGINT, signal.SIGTERM):
        signal.signal(sign, lambda *_: loop.call_soon_threadsafe(stopped.set))
    listener = listen(LOOPBACK, port)
    server = Server(site.app, listener)
    address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/{site.token}/"
    print(f"The form is at {address}\nWhen you have saved your mystery, press Ctrl-C here.", flush=True)
    if browser:
        # Some browsers keep their caller waiting until they close.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    await stopped.wait()
    await server.close()
