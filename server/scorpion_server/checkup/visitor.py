"""Requests and a socket as a browser makes them. Each way in which they fail has its cause and its cure."""

import asyncio
import errno
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

import aiohttp
from yarl import URL

PATIENCE_S = 20

_READ_THE_LOG = "Read the server's log, which gives the cause."
_PASS_SOCKETS = (
    "Have the proxy pass WebSocket upgrades on /ws, with their Upgrade and Connection headers, over HTTP/1.1."
)


class FaultError(Exception):
    def __init__(self, what: str, cure: str, reason: str | None = None) -> None:
        self.what, self.cure = what, cure
        #: That of the server's refusal, if it is one.
        self.reason = reason


class Socket:
    def __init__(self, websocket: aiohttp.ClientWebSocketResponse) -> None:
        self._websocket = websocket

    async def send(self, kind: str, **fields: object) -> None:
        await self._websocket.send_json({"type": kind, **fields})

    async def expect(self, kind: str, where: Callable[[Any], bool] = lambda _: True) -> Any:
        async with asyncio.timeout(PATIENCE_S):
            while (frame := await self._websocket.receive()).type is aiohttp.WSMsgType.TEXT:
                message = frame.json()
                if message["type"] == "error":
                    raise _refused(message)
                if message["type"] == kind and where(message):
                    return message
        raise FaultError(
            "The socket was closed early.", "Have the proxy let a socket stay open, and quiet for 60 s."
        )


class Visitor:
    def __init__(self, http: aiohttp.ClientSession, site: URL) -> None:
        self.site = site
        self.token: str | None = None
        self._http = http

    async def arrive(self) -> None:
        """Follow the site to where it sends a browser, as from HTTP to HTTPS."""
        with self.naming_failures():
            async with self._http.get(self.site / "healthz") as reply:
                self.site = reply.url.origin()
        await self.call("healthz")

    async def read(self, path: str) -> str:
        with self.naming_failures():
            async with self._http.get(self.site / path, allow_redirects=False) as reply:
                return await reply.text(errors="replace")

    async def call(self, path: str, body: object = None) -> Any:
        method = "GET" if body is None else "POST"
        with self.naming_failures():
            async with self._http.request(
                method, self.site / path, json=body, headers=self._headers(), allow_redirects=False
            ) as reply:
                if "Scorpion-Race" not in reply.headers or reply.content_type != "application/json":
                    raise _answered_by_another(reply)
                if reply.status != 200:
                    raise _refused(await reply.json())
                return await reply.json()

    @asynccontextmanager
    async def socket(self) -> AsyncIterator[Socket]:
        with self.naming_failures():
            try:
                websocket = await self._http.ws_connect(self.site / "ws", headers=self._headers())
            except (aiohttp.ClientError, TimeoutError) as error:
                answer = (
                    f"status {error.status}"
                    if isinstance(error, aiohttp.ClientResponseError)
                    else "no answer"
                )
                raise FaultError(f"Sockets are not passed on: /ws gave {answer}.", _PASS_SOCKETS) from None
            async with websocket:
                await (socket := Socket(websocket)).expect("welcome")
                yield socket

    @contextmanager
    def naming_failures(self) -> Iterator[None]:
        try:
            yield
        except aiohttp.ClientConnectorError as error:
            raise _not_connected(error) from None
        except TimeoutError:
            raise FaultError(
                f"{self.site} gave no answer in {PATIENCE_S} s.",
                f"Open port {self.site.port} in the machine's firewall and in its provider's, "
                "and see that the server is running.",
            ) from None
        except aiohttp.TooManyRedirects:
            raise FaultError(
                f"{self.site} redirects without end.", "Have only the outermost proxy redirect to HTTPS."
            ) from None
        except (aiohttp.ClientError, OSError, ValueError) as error:
            raise FaultError(
                f"The answer of {self.site} broke off, or could not be read ({type(error).__name__}).",
                "See that the address has the right port, and the right one of http:// and https://.",
            ) from None

    def _headers(self) -> dict[str, str]:
        return {"Origin": str(self.site), **({"Authorization": f"Bearer {self.token}"} if self.token else {})}


def _not_connected(error: aiohttp.ClientConnectorError) -> FaultError:
    host, port = error.host, error.port
    if isinstance(error, aiohttp.ClientConnectorDNSError):
        return FaultError(
            f"The name {host} does not resolve.",
            "Check its spelling, give it an A record with the machine's address, and let that spread.",
        )
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        cause = getattr(error.certificate_error, "verify_message", "it does not verify")
        return FaultError(
            f"The certificate of {host} is bad: {cause.rstrip('.')}.",
            "Give the proxy a current one for this name, with its whole chain. "
            "To trust an authority of your own, name its root's file in SSL_CERT_FILE.",
        )
    if isinstance(error, aiohttp.ClientSSLError):
        return FaultError(
            f"Port {port} of {host} offers no certificate for that name.",
            "Caddy gets one once the name leads to its machine and ports 80 and 443 are open; its log says "
            "what it waits for. If the site has no TLS, give its http:// address.",
        )
    is_refused = error.errno == errno.ECONNREFUSED
    return FaultError(
        f"Port {port} of {host} {'refused the connection' if is_refused else 'cannot be reached'}.",
        "Start the server and its proxy, and open that port in the firewall.",
    )


def _answered_by_another(reply: aiohttp.ClientResponse) -> FaultError:
    if reply.status in (502, 503, 504):
        return FaultError(
            f"The proxy cannot reach the server (status {reply.status}).",
            "Start the server, and give the proxy its address and port.",
        )
    return FaultError(
        f"What answers {reply.url.path} (status {reply.status}) is not this version of Scorpion Race.",
        "Have the proxy pass every path of this name to the server, and upgrade the server if it is older.",
    )


def _refused(refusal: Any) -> FaultError:
    match reason := refusal.get("reason"):
        case "foreign_origin":
            return FaultError(
                "The server does not know this address as its own, so it refuses browsers.",
                "Give the address as --public-url, and have the proxy keep the Host header.",
            )
        case "no_such_route":
            return FaultError("The server is older than this command.", "Upgrade the server.")
    is_limit = refusal.get("code") == "rate_limited"
    cure = "Wait, and check again." if is_limit else _READ_THE_LOG
    return FaultError(f"The server refused: {refusal.get('message')!r}", cure, reason)
