"""Mail is stored at once, and sent by a job until its server takes it."""

import logging
import re
from datetime import timedelta
from smtplib import SMTPRecipientsRefused

from django.core.mail import send_mail
from django.utils import timezone

from tournaments.models import Mail
from tournaments.services.messages.outbox import claim, due, put_off

LONGEST_WAIT = timedelta(minutes=2)
GIVEN_UP_AFTER = timedelta(days=3)
"""By then every link in it has expired."""
_NO_SUCH_ADDRESS = re.compile(rb"5\.1\.(1|2|3|6|10)\b")  # RFC 3463 and RFC 7505

logger = logging.getLogger(__name__)


def post_mail(recipient: str, subject: str, body: str) -> None:
    now = timezone.now()
    Mail.objects.create(recipient=recipient, subject=subject, body=body, created_at=now, due_at=now)


def is_mail_due() -> bool:
    return due(Mail.objects.all()).exists()


def send_due_mail() -> None:
    Mail.objects.filter(created_at__lt=timezone.now() - GIVEN_UP_AFTER).delete()
    while claimed := claim(Mail.objects.all(), 1):
        _send(claimed[0])


def _send(mail: Mail) -> None:
    try:
        send_mail(mail.subject, mail.body, None, [mail.recipient])
    except (OSError, ValueError) as error:  # smtplib's own are all of the first kind
        logger.error("Mail %s was not sent: %s", mail.id, type(error).__name__)
        if not _will_never_arrive(error):
            return put_off(Mail.objects.all(), mail, LONGEST_WAIT)
    mail.delete()
    return None


def _will_never_arrive(error: Exception) -> bool:
    """Any other refusal, such as "relay denied", may be mended on the server."""
    refusals = error.recipients.values() if isinstance(error, SMTPRecipientsRefused) else ()
    return any(_NO_SUCH_ADDRESS.match(said) for _code, said in refusals)
