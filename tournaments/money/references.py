"""The reference in an entry's Pix code, which the receiver's bank shows as its identifier.

It is made of what an archive keeps, so a printed code is still found on another installation.
"""

import hashlib
import re
from datetime import datetime

_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_REFERENCE = re.compile(rf"TENTO([0-9]{{1,9}})[{_LETTERS}]{{4}}")


def reference_for(number: int, created_at: datetime) -> str:
    """The letters tell it from the same number in another tournament that has the same key."""
    digest = hashlib.sha256(str(int(created_at.timestamp())).encode()).digest()
    return f"TENTO{number}" + "".join(_LETTERS[byte % len(_LETTERS)] for byte in digest[:4])


def number_referred_to(text: str, created_at: datetime) -> int | None:
    """The text may be a whole line of a bank's statement."""
    found = _REFERENCE.search(text.upper())
    is_ours = found is not None and found[0] == reference_for(int(found[1]), created_at)
    return int(found[1]) if found and is_ours else None
