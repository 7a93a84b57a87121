"""A push's encryption (RFC 8291), and the server's signature (RFC 8292).

The libraries are slow to load and many servers never need them, so each function imports its own. Call them
off the event loop.
"""

from base64 import b64decode, urlsafe_b64encode
from functools import lru_cache
from typing import Any

from scorpion_server.clock import HOUR, SECOND, now_ms

_SIGNATURE_HOURS = 12


def new_private_key() -> str:
    from py_vapid import Vapid

    vapid = Vapid()
    vapid.generate_keys()
    return str(vapid.private_pem().decode())


def public_key_of(private_key: str) -> str:
    """As a browser takes it."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    point = _vapid(private_key).public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def are_keys(p256dh: str, auth: str) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        point, secret = _bytes_of(p256dh), _bytes_of(auth)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return (len(point), len(secret)) == (65, 16)


def encrypt(content: bytes, p256dh: str, auth: str) -> bytes:
    import http_ece
    from cryptography.hazmat.primitives.asymmetric import ec

    once = ec.generate_private_key(ec.SECP256R1())
    return bytes(
        http_ece.encrypt(content, private_key=once, dh=_bytes_of(p256dh), auth_secret=_bytes_of(auth))
    )


def authorization(private_key: str, origin: str, subject: str) -> str:
    """It stays the same for an hour, so that a service can cache its check of it."""
    return _signed(private_key, origin, subject, (now_ms() // HOUR + _SIGNATURE_HOURS) * HOUR // SECOND)


@lru_cache(maxsize=64)
def _signed(private_key: str, origin: str, subject: str, expiry: int) -> str:
    return str(_vapid(private_key).sign({"aud": origin, "sub": subject, "exp": expiry})["Authorization"])


def _vapid(private_key: str) -> Any:
    from py_vapid import Vapid

    # Its strict check refuses a subject with a port or a path, which the RFC allows.
    return Vapid(Vapid.from_pem(private_key.encode()).private_key, {"no-strict": True})


def _bytes_of(text: str) -> bytes:
    return b64decode(text + "=" * (-len(text) % 4), b"-_", validate=True)
