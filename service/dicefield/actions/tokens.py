"""Ids and bearer tokens. Both derive from a secret, so a repeated request gets the same ones."""

import base64
import hashlib
import hmac
import re

ID_PATTERN = re.compile(r"[a-z2-7]{24}")


def derive_id(secret: str, purpose: str) -> str:
    return _derive(secret, f"id:{purpose}")[:24]


def derive_token(secret: str, salt: str, role: object) -> str:
    return _derive(secret, f"token:{salt}:{role}")[:32]


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def _derive(secret: str, label: str) -> str:
    digest = hmac.digest(secret.encode(), label.encode(), "sha256")
    return base64.b32encode(digest).decode().lower()
