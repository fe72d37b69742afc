"""Exporting an account."""

import tempfile
from contextlib import ExitStack
from typing import IO

from django.conf import settings
from django.contrib.auth.models import User

from tournaments.documents.archive.account import write_account
from tournaments.services.rate_limits import Limit

EXPORTS = Limit("account-exports", 3, 600)


def export_account(user: User) -> IO[bytes]:
    """A file that is gone once it is closed. The system's own folder for those may be memory."""
    EXPORTS.spend(str(user.id))
    with ExitStack() as on_failure:
        file = on_failure.enter_context(tempfile.TemporaryFile(dir=settings.DATA_DIR))
        write_account(user, file)
        on_failure.pop_all()
    file.seek(0)
    return file
