"""A push service on loopback, with the browsers behind it. It uses neither of the push libraries."""

import asyncio
import json
import os
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import defaultdict
from contextlib import asynccontextmanager
from types import SimpleNamespace

from aiohttp import web
from aiohttp.test_utils import RawTestServer
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def _bytes(text):
    return urlsafe_b64decode(f"{text}==")


def _point(raw):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), raw)


class Browser:
    def __init__(self, endpoint):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": self._public, "auth": self._auth}
        encoded = {name: urlsafe_b64encode(raw).decode().rstrip("=") for name, raw in keys.items()}
        self.subscription = {"endpoint": endpoint, "keys": encoded}
        self.posts = []
        #: The service's next answers for this browser, after which it says 201.
        self.answers = []

    def decrypt(self, body):
        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._public + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return json.loads(padded[:-1])


class PushService:
    def __init__(self):
        self.origin = ""
        self.browsers = defaultdict(lambda: Browser(""))
        self.is_answering = asyncio.Event()
        self.is_answering.set()

    async def subscribe(self, site, token, **fields):
        path = f"/secret{len(self.browsers)}"
        browser = self.browsers[path] = Browser(self.origin + path)
        reply = await site.post("/api/me/push", browser.subscription | fields, token)
        assert reply.status == 200, reply
        return browser

    async def take(self, request):
        browser, body = self.browsers[request.path], await request.read()
        key, claims = _verified(request.headers["Authorization"])
        assert claims["aud"] == self.origin
        assert request.headers["Content-Encoding"] == "aes128gcm"
        assert len(body) <= 4096
        content = browser.decrypt(body)
        browser.posts.append(
            SimpleNamespace(content=content, headers=request.headers, key=key, claims=claims)
        )
        await self.is_answering.wait()
        status, headers = browser.answers.pop(0) if browser.answers else (201, {})
        return web.Response(status=status, headers=headers)


def _verified(authorization):
    header, claims, signature, key = re.fullmatch(
        r"vapid t=(.+)\.(.+)\.(.+), ?k=(.+)", authorization
    ).groups()
    assert json.loads(_bytes(header))["alg"] == "ES256"
    raw = _bytes(signature)
    pair = encode_dss_signature(int.from_bytes(raw[:32]), int.from_bytes(raw[32:]))
    _point(_bytes(key)).verify(pair, f"{header}.{claims}".encode(), ec.ECDSA(SHA256()))
    return key, json.loads(_bytes(claims))


@asynccontextmanager
async def push_service():
    service = PushService()
    async with RawTestServer(service.take) as server:
        service.origin = str(server.make_url("/").origin())
        yield service
        service.is_answering.set()
