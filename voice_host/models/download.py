"""Downloads that show progress, resume where they stopped, and are checked against their pins.

huggingface_hub is not used: it starts an interrupted file afresh, and Vosk's model is not on the hub.
"""

import os
import sys
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

import requests
from requests.adapters import HTTPAdapter
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn
from urllib3 import BaseHTTPResponse, Retry

from voice_host.core.errors import Fault
from voice_host.models.catalogue import Download, Model
from voice_host.models.checksums import checksum

CONNECT_SECONDS = 5
STALL_SECONDS = 30
CHUNK_BYTES = 1 << 16
# A busy site is given five minutes at most for each file, whatever wait it asks for.
RETRIES, LONGEST_WAIT_SECONDS = 5, 60


class _AnnouncedRetry(Retry):
    def sleep(self, response: BaseHTTPResponse | None = None) -> None:
        print("The download site is busy, so I will wait and try again.", file=sys.stderr)
        super().sleep(response)


def fetch(model: Model, folder: Path) -> None:
    """Leaves each of the model's downloads in the folder, verified."""
    bar = Progress(
        model.name, BarColumn(), DownloadColumn(), TimeRemainingColumn(), console=Console(stderr=True)
    )
    task = bar.add_task(model.name, total=sum(download.size for download in model.downloads))

    def show() -> None:
        # Started by the first bytes, so that with no network the one sentence stands alone.
        if not bar.live.is_started:
            bar.console.print(f"Fetching the speech model {model.name}.", highlight=False)
            bar.start()
        bar.update(task, completed=sum(_size(folder / download.name) for download in model.downloads))

    try:
        for download in model.downloads:
            _fetch_file(download, folder / download.name, show)
    finally:
        if bar.live.is_started:
            show()
            bar.stop()


def _fetch_file(download: Download, path: Path, show: Callable[[], None]) -> None:
    # What an earlier run left may be spoilt, and then deserves one fresh start.
    for _ in range(2 if path.exists() else 1):
        while (before := _size(path)) < download.size:
            _extend(download, path, show)
            if _size(path) <= before:
                raise Fault(f"The download of {download.name} broke off: run this again to resume it.")
        if checksum(path) == download.sha256:
            return
        path.unlink()
    raise Fault(f"The download of {download.name} has the wrong checksum and was discarded: try again later.")


def _extend(download: Download, path: Path, show: Callable[[], None]) -> None:
    """Adds as much to the file as one connection yields."""
    with _session() as session, _request(session, download, _size(path)) as response:
        resumed = response.status_code == HTTPStatus.PARTIAL_CONTENT
        with path.open("ab" if resumed else "wb") as file:
            try:
                for chunk in response.iter_content(CHUNK_BYTES):
                    file.write(chunk)
                    show()
                    if file.tell() > download.size:
                        return
            except requests.RequestException:
                return


def _session() -> requests.Session:
    """Only a busy site is asked again. With no network, the player is told at once."""
    retry = _AnnouncedRetry(
        total=RETRIES,
        connect=0,
        read=0,
        other=0,
        status_forcelist=[HTTPStatus.TOO_MANY_REQUESTS],
        backoff_factor=1,
        retry_after_max=LONGEST_WAIT_SECONDS,
        raise_on_status=False,
    )
    session = requests.Session()
    for scheme in ("http://", "https://"):
        session.mount(scheme, HTTPAdapter(max_retries=retry))
    return session


def _request(session: requests.Session, download: Download, start: int) -> requests.Response:
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={start}-"} if start else {})
    # The hub's own clients read this variable, so people behind a slow mirror have it set.
    patience = float(os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT") or STALL_SECONDS)
    site = urlsplit(download.urls[0]).hostname
    for url in download.urls:
        try:
            response = session.get(url, headers=headers, stream=True, timeout=(CONNECT_SECONDS, patience))
        except requests.RequestException as error:
            raise Fault(
                f"Cannot reach {site} to fetch a speech model: connect to the internet for this first run."
            ) from error
        if response.ok:
            return response
        response.close()
        if response.status_code in Retry.RETRY_AFTER_STATUS_CODES:
            break
    raise Fault(f"{site} would not send {download.name} (HTTP {response.status_code}): try again later.")


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
