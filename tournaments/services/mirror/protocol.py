"""What a laptop and a server say to each other. See docs/mirror.md."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Literal, TypeVar

from django.conf import settings
from django.db import DataError, IntegrityError
from pydantic import BaseModel, Field, ValidationError

from tournaments.documents.archive.delivery import RowChanges
from tournaments.documents.archive.field_types import Count, DamagedArchiveError, NewerArchiveError
from tournaments.documents.archive.reading import storable_json
from tournaments.installation.steady_clock import Run
from tournaments.services.problems import Conflict, Malformed, TooLarge
from tournaments.services.setup.archive_rows import blaming_the_file
from tournaments.text.wording import gettext as _

DIALECT = 1
"""Raise it in a release that changes these messages, the archive's rows or how records replay."""
DIALECT_HEADER = "Tento-Dialect"

_RunName = Annotated[str, Field(pattern="^[0-9a-z]{1,32}$")]
_OUTSIDE_A_SERVER = Run.starting_now()


def this_run() -> str:
    """A backup is restored between two runs, so within one a version always means the same."""
    return (settings.RUN or _OUTSIDE_A_SERVER).name


class Stamp(BaseModel, frozen=True):
    """Names one state of a tournament. A version alone may come round again, after a restore."""

    run: _RunName
    version: Count


class Message(BaseModel):
    run: _RunName = Field(default_factory=this_run)


class Whole(BaseModel):
    """A tournament that changes hands."""

    everything: RowChanges
    organizer: Count
    """The position, among its staff, of whoever is moving it."""


class Publication(Message):
    tournament: Whole
    replace: bool = False


class Departure(Message):
    slug: str = Field("", pattern=r"^[-a-zA-Z0-9_]{0,60}$")
    """Empty where the code says which."""
    only_looks: bool = False
    """The server keeps the tournament, so that the laptop can ask its organizer first."""


class Grant(BaseModel):
    slug: str = Field(pattern=r"^[-a-zA-Z0-9_]{1,60}$")
    stamp: Stamp
    key: str = Field("", pattern="^[0-9a-z]{0,64}$")
    """Empty for a laptop that came with one, and keeps it."""
    tournament: Whole | None = None
    """In answer to a departure."""


class Delivery(Message):
    """With no changes it says that the laptop is there. With no `after`, it only asks."""

    after: Stamp | None = None
    """The server takes it only if its copy stands exactly there."""
    changes: RowChanges | None = None
    hands_back: bool = False


class Receipt(BaseModel):
    stamp: Stamp
    ending: Literal["", "returned", "reclaimed"] = ""


Said = TypeVar("Said", bound=Message)


def packed(request: Message) -> bytes:
    return gzip.compress(request.model_dump_json().encode(), 6)


def unpacked(body: bytes) -> bytes:
    most = settings.BODY_LIMITS["archives"]
    try:
        data = zlib.decompressobj(zlib.MAX_WBITS | 16).decompress(body, most + 1)
    except zlib.error as error:
        raise Malformed("malformed", _("The request could not be read.")) from error
    if len(data) > most:
        raise TooLarge("too_large", _("At most {n} MB can be sent here.").format(n=most // 2**20))
    return data


def read_request(kind: type[Said], data: bytes) -> Said:
    try:
        return kind.model_validate(storable_json(data))
    except (ValueError, RecursionError, ValidationError) as error:
        raise Malformed("malformed", _("The request could not be read.")) from error


def require_the_same_dialect(laptops: str) -> None:
    spoken = int(laptops) if laptops.isdecimal() and len(laptops) < 10 else 0
    if spoken > DIALECT:
        raise older_server()
    if spoken < DIALECT:
        said = _("The laptop's Tento is older than the server's. Upgrade it on the laptop.")
        raise Conflict("upgrade_laptop", said)


def older_server() -> Conflict:
    said = _("The server's Tento is older than the laptop's. Ask whoever runs it to upgrade.")
    return Conflict("upgrade_server", said)


@contextmanager
def refusing_damage() -> Iterator[None]:
    """Around the transaction that stores what the other side sent."""
    try:
        with blaming_the_file(DataError, IntegrityError):
            yield
    except (DamagedArchiveError, NewerArchiveError) as error:
        said = _("The tournament did not arrive sound, so nothing of it was saved ({fault}).")
        raise Malformed("damaged_delivery", said.format(fault=error)) from error
