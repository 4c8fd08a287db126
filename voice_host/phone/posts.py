"""Reads a POST within its limits, and answers it with some facts or with a refusal."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping

from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from voice_host.phone import limits
from voice_host.phone.limits import Refused

# Every POST goes under this path, where the guard checks its Origin.
PREFIX = "/post/"

Endpoint = Callable[[Request], Awaitable[Response]]


async def body_of(request: Request, most: int) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(limits.UPLOAD_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise Refused("That was too long. Try again with less.")
    except (ClientDisconnect, TimeoutError):
        raise Refused("That did not all reach the host. Check your Wi-Fi, and try again.") from None
    return bytes(body)


def in_json(answer: Callable[[Request], Awaitable[Mapping[str, str | int]]]) -> Endpoint:
    async def endpoint(request: Request) -> Response:
        try:
            return JSONResponse(await answer(request))
        except Refused as refusal:
            return JSONResponse({"refusal": str(refusal)}, status_code=400)

    return endpoint
