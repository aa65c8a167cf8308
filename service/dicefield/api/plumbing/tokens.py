"""Ids and bearer tokens. Both derive from a secret, so a repeated request gets the same ones."""

import base64
import hashlib
import hmac
import re
from collections.abc import Mapping
from typing import TypeVar

from flask import request

from dicefield.refusals import Unauthenticated

R = TypeVar("R")

ID_PATTERN = re.compile(r"[a-z2-7]{24}")


def derive_id(secret: str, purpose: str) -> str:
    return _derive(secret, f"id:{purpose}")[:24]


def derive_token(secret: str, salt: str, role: object) -> str:
    return _derive(secret, f"token:{salt}:{role}")[:32]


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def bearer_role(roles: Mapping[str, R]) -> R:
    """The role of the request's token, among `roles` by token hash."""
    scheme, _, token = request.environ.get("HTTP_AUTHORIZATION", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Unauthenticated("token_required", "Send the header Authorization: Bearer <token>.")
    try:
        return roles[token_hash(token.strip())]
    except KeyError:
        raise Unauthenticated(
            "token_invalid", "This token does not belong here. Use one that was given out for it."
        ) from None


def _derive(secret: str, label: str) -> str:
    digest = hmac.digest(secret.encode(), label.encode(), "sha256")
    return base64.b32encode(digest).decode().lower()
