"""Keeps the internet and other web sites out, and puts the security headers on every response."""

import re
from ipaddress import ip_address

import ifaddr
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from voice_host.phone.network import is_nearby, local_name
from voice_host.phone.posts import PREFIX

HOST = re.compile(r"(?:\[(?P<six>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+))(?::[0-9]{1,5})?")
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; media-src blob:; "
    "connect-src {socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, bound_to: str) -> None:
        self._app = app
        # Whoever names one address to serve on has chosen who may reach it.
        self._serves_anyone = not ip_address(bound_to).is_unspecified
        self._names = {"localhost", "127.0.0.1", "::1", local_name(), local_name().removesuffix(".local")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        page, socket = ("https", "wss") if scope["scheme"] in ("https", "wss") else ("http", "ws")
        client = scope.get("client")
        nearby = self._serves_anyone or bool(client and is_nearby(client[0], ifaddr.get_adapters))
        ours = nearby and self._is_ours(host, arrived_at=scope["server"][0])
        # Browsers let any site open a WebSocket or send a POST, but always say which site it was.
        from_our_page = ours and headers.get("origin", "").lower() == f"{page}://{host}"

        if scope["type"] == "websocket":
            await (self._app if from_our_page else WebSocketClose())(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Older Safari does not count a WebSocket as 'self'.
                policy = POLICY.format(socket=f"'self' {socket}://{host}" if ours else "'none'")
                MutableHeaders(scope=message).update(HEADERS | {"Content-Security-Policy": policy})
            await send(message)

        welcome = from_our_page if scope["path"].startswith(PREFIX) else ours
        advice = "Open the address that the host gave." if nearby else "Join the same Wi-Fi as the host."
        refusal = PlainTextResponse(advice, status_code=403)
        await (self._app if welcome else refusal)(scope, receive, send_with_headers)

    def _is_ours(self, host: str, arrived_at: str) -> bool:
        """A stranger's name that resolves to this machine is DNS rebinding."""
        match = HOST.fullmatch(host)
        own = self._names | {arrived_at.removeprefix("::ffff:")}
        return match is not None and (match["six"] or match["name"]) in own
