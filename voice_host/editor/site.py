"""Serves the form behind its token, and answers what the page asks."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route
from starlette.staticfiles import StaticFiles

from voice_host.editor.entries import entries_of
from voice_host.editor.fields import WHOLE_FORM
from voice_host.editor.layout import FileLayout
from voice_host.editor.manuscript import Manuscript, MysteryDraft
from voice_host.games.mystery.config import MysteryConfig
from voice_host.phone.earphones import Earphones
from voice_host.phone.limits import Refused
from voice_host.phone.looks import PAGE
from voice_host.phone.posts import PREFIX, body_of
from voice_host.speaking.pronunciation import respelled
from voice_host.storage.overrides import LONGEST_TEXT
from voice_host.storage.remarks import Unreadable
from voice_host.storage.yaml_files import LARGEST_FILE

FORM_PAGE = Path(__file__).with_name("page")

Reply = Mapping[str, Any]


class FormRequest(BaseModel):
    draft: MysteryDraft = MysteryDraft(basis="")
    # For "hear": what to say, and how each name sounds.
    words: str = ""
    sounds: dict[str, str] = {}
    # For "save": the writer knows that the file has changed elsewhere.
    anyway: bool = False


class FormSite:
    """`game` is what the writer types after `voice-host play`, and `draw` makes the sheets as SVG."""

    def __init__(
        self, manuscript: Manuscript, game: str, voice: Earphones, draw: Callable[[MysteryConfig], list[str]]
    ) -> None:
        self.token = secrets.token_urlsafe(16)
        self._manuscript, self._game, self._voice, self._draw = manuscript, game, voice, draw
        # The phone page lends its styles and its helpers.
        self._files = StaticFiles(directory=FORM_PAGE, html=True)
        self._files.all_directories.append(PAGE)
        self._answers: dict[str, Callable[[FormRequest], Reply | Awaitable[Reply]]] = {
            "open": self._open,
            "check": self._check,
            "keep": self._keep,
            "save": self._save,
            "discard": self._discard,
            "afresh": self._afresh,
            "fill": self._fill,
            "hear": self._hear,
            "sheets": self._sheets,
        }
        self.app = Starlette(
            routes=[
                Route(PREFIX + "{token}/{name}", self._post, methods=["POST"]),
                Route("/{token}/{file:path}", self._get),
                Route("/", self._get),
            ]
        )

    def _has_token(self, request: Request) -> bool:
        return secrets.compare_digest(request.path_params.get("token", "").encode(), self.token.encode())

    async def _get(self, request: Request) -> Response:
        if not self._has_token(request):
            return PlainTextResponse("Open the address that `voice-host edit` printed.", status_code=403)
        return await self._files.get_response(request.path_params["file"], request.scope)

    async def _post(self, request: Request) -> Response:
        answer = self._answers.get(request.path_params["name"])
        if not (answer and self._has_token(request)):
            return JSONResponse({"refusal": "Open the address that `voice-host edit` printed."}, 403)
        try:
            reply = answer(FormRequest.model_validate_json(await body_of(request, 2 * LARGEST_FILE)))
            return JSONResponse(await reply if asyncio.iscoroutine(reply) else reply)
        except Refused as error:
            refusal = str(error)
        except ValidationError:
            refusal = "Some of the text cannot be read. Type your last change again."
        except OSError as error:
            refusal = f"Cannot use {self._manuscript.path}: {error.strerror}."
        return JSONResponse({"refusal": refusal}, status_code=400)

    def _open(self, request: FormRequest) -> Reply:
        unsaved = self._manuscript.unsaved()
        return {
            "fields": asdict(WHOLE_FORM),
            "game": self._game,
            "path": str(self._manuscript.path),
            "restored": unsaved is not None,
            "draft": (unsaved or self._manuscript.as_saved()).model_dump(),
        }

    def _check(self, request: FormRequest) -> Reply:
        draft = request.draft
        layout = FileLayout(draft.form) if draft.form else None
        found = self._manuscript.read(draft.written()).remarks
        try:
            entries_of(draft.text, self._manuscript.path)
        except Unreadable as error:
            # These keep the form shut, and the other mistakes may only follow from them.
            found = error.remarks
        remarks = []
        for remark in found:
            path, text = layout.placed(remark) if layout else ((), remark.text)
            remarks.append(asdict(remark) | {"path": path, "text": text})
        return {"remarks": remarks}

    def _keep(self, request: FormRequest) -> Reply:
        self._manuscript.keep(request.draft)
        return {}

    def _save(self, request: FormRequest) -> Reply:
        """Work with mistakes stays a draft, so that the mystery that was saved can still be played."""
        self._keep(request)
        draft, checked = request.draft, self._check(request)
        if any(remark["is_mistake"] for remark in checked["remarks"]):
            return {**checked, "outcome": "mistakes"}
        if self._manuscript.fingerprint() not in (draft.basis, "") and not request.anyway:
            return {**checked, "outcome": "changed"}
        copy = self._manuscript.save(draft)
        return {
            **checked,
            "outcome": "saved",
            "basis": self._manuscript.fingerprint(),
            "copy": str(copy or ""),
        }

    def _discard(self, request: FormRequest) -> Reply:
        self._manuscript.discard()
        return self._open(request)

    def _afresh(self, request: FormRequest) -> Reply:
        return {"form": self._manuscript.starter().model_dump()}

    def _fill(self, request: FormRequest) -> Reply:
        try:
            return {"form": entries_of(request.draft.text, self._manuscript.path).model_dump()}
        except Unreadable:
            raise Refused("The form cannot read this yet. Mend the lines that are listed first.") from None

    async def _hear(self, request: FormRequest) -> Reply:
        words = respelled(" ".join(request.words[:LONGEST_TEXT].split()), request.sounds)
        if not (wav := await self._voice.wav(words)):
            raise Refused("The host's voice is not ready. Run `voice-host setup`, and try again.")
        return {"wav": wav}

    def _sheets(self, request: FormRequest) -> Reply:
        if not (config := self._manuscript.read(request.draft.written()).config):
            raise Refused("Mend the mistakes first, and then print.")
        return {"sheets": self._draw(config)}
