"""The mail server, and the mail that waits for it."""

from datetime import timedelta
from smtplib import SMTPAuthenticationError

from django.conf import settings
from django.core.mail.backends.smtp import EmailBackend
from django.utils import timezone

from tournaments.management.checkup.findings import (
    SECONDS_FOR_AN_ANSWER,
    Fault,
    NotTried,
    Part,
    reason,
)
from tournaments.management.checkup.storage import DATABASE
from tournaments.models import Mail

_LONG_WAIT_MINUTES = 15


def _mail_server() -> str:
    if not settings.EMAIL_URL:
        if settings.OPEN_SIGNUP:
            raise Fault(
                "Sign-up is open, but no address can be confirmed without mail.",
                "Set TENTO_EMAIL_URL, or turn TENTO_OPEN_SIGNUP off.",
            )
        raise NotTried("TENTO_EMAIL_URL is not set, so no mail is sent.")
    server = EmailBackend(timeout=SECONDS_FOR_AN_ANSWER)
    try:
        server.open()
    except (SMTPAuthenticationError, UnicodeEncodeError) as error:
        raise Fault(
            f"{server.host} did not accept the login of {server.username}.",
            "Mend the name and password in TENTO_EMAIL_URL, where @ is written %40 and / is %2F. "
            "Some providers ask for a password made for the application.",
        ) from error
    except OSError as error:
        raise Fault(f"{server.host} could not be used: {reason(error)}.") from error
    server.close()
    logs_in = server.username and server.password
    return f"{server.host} {'accepts the login' if logs_in else 'answers'}."


def _waiting_mail() -> str:
    long_ago = timezone.now() - timedelta(minutes=_LONG_WAIT_MINUTES)
    if late := Mail.objects.filter(due_at__isnull=False, created_at__lt=long_ago).count():
        raise Fault(f"Messages that have waited over {_LONG_WAIT_MINUTES} minutes: {late}.")
    return "No message has waited long."


MAIL_SERVER = Part(
    "Mail server",
    _mail_server,
    "Check TENTO_EMAIL_URL: port 587 takes smtp+tls://, and 465 takes smtp+ssl://. "
    "Some hosting companies block these ports until you ask.",
)
WAITING_MAIL = Part(
    "Waiting mail",
    _waiting_mail,
    "They are tried again by themselves. If the worker and the mail server are sound, read the "
    "worker's log: the server may be refusing TENTO_EMAIL_FROM.",
    needs=(DATABASE,),
)
