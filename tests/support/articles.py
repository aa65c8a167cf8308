"""The rules and the seeded dice, written out a second time, sharing no code with the product."""

import hashlib
import hmac


def hammer(dice, release, variations=()):
    """The distance, or the name of the foul."""
    wobbles = sum(face == 1 for face in dice)
    if wobbles >= 2 and len(dice) != 2:
        return "wobbles"
    if release == 1 or (release == 2 and "hard-cage" in variations):
        return "cage"
    pips = sum(dice) - wobbles
    return (40 + pips if "weight-throw" in variations else 30 + 2 * pips) + release


def discus(dice, release, variations=(), spin="normal", wind=False):
    if dice == (1, 1) and spin == "normal":
        return "slip"
    if release == 1:
        return "cage" if "as-hammer" in variations else "sector"
    return 30 + {"normal": 2, "safe": 1}[spin] * sum(dice) + 2 * release + 2 * wind


def signature(seed, message):
    return hmac.new(seed.encode("utf-8"), message.encode("utf-8"), hashlib.sha256).digest()


def seeded_faces(seed, label):
    stream = signature(seed, f"{label}:0") + signature(seed, f"{label}:1")
    return [byte % 6 + 1 for byte in stream if byte < 252]
