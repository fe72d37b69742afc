"""Handing notifications to the browsers' push services."""

import json
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from email.utils import parseaddr
from functools import cache
from hashlib import sha256
from http import HTTPStatus

import requests
from django.conf import settings
from py_vapid import Vapid
from pywebpush import WebPusher
from requests.adapters import HTTPAdapter

from tournaments.models import Notification, Subscription
from tournaments.services.messages.notifications import prepare_notifications
from tournaments.services.messages.outbox import claim, put_off
from tournaments.services.messages.push_key import push_key
from tournaments.services.messages.subscriptions import push_service_of

SECONDS_TO_LIVE = 300
"""A phone that is out of reach for longer would be told of a call that is over."""
LONGEST_WAIT = timedelta(seconds=30)
GIVEN_UP_AFTER_ATTEMPTS = 120
AT_ONCE = 32
CLAIMED_AT_ONCE = 256
TIMEOUT_SECONDS = 4

logger = logging.getLogger(__name__)


def send_notifications() -> None:
    """It looks for news before each batch, so that nothing outdated is sent."""
    waiting = Notification.objects.select_related("subscription")
    with _Courier() as courier, ThreadPoolExecutor(AT_ONCE) as threads:
        prepare_notifications()
        while claimed := claim(waiting, CLAIMED_AT_ONCE):
            _settle(dict(zip(claimed, threads.map(courier.deliver, claimed), strict=True)))
            prepare_notifications()


class _Courier(requests.Session):
    def __init__(self) -> None:
        super().__init__()
        self.max_redirects = 0  # or a push service could send Tento anywhere
        self.trust_env = False
        for scheme in ("http://", "https://"):
            self.mount(scheme, HTTPAdapter(pool_maxsize=AT_ONCE))
        self._key = Vapid.from_raw(push_key().private.encode())
        self._signature_for = cache(self._sign_for)

    def deliver(self, notification: Notification) -> int:
        """Gives the push service's status."""
        to = notification.subscription
        service = push_service_of(to.endpoint)
        if service is None:  # it was allowed by a setting that has changed
            return HTTPStatus.GONE
        # With a topic, a service that holds an earlier one replaces it.
        topic = sha256(notification.payload["tag"].encode()).hexdigest()[:32]
        headers = self._signature_for(service) | {"Urgency": "high", "Topic": topic}
        phone = {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}}
        try:
            answer = WebPusher(phone, requests_session=self).send(
                json.dumps(notification.payload, ensure_ascii=False),
                headers,
                ttl=SECONDS_TO_LIVE,
                timeout=TIMEOUT_SECONDS,
            )
        except requests.TooManyRedirects:
            return HTTPStatus.BAD_REQUEST
        except requests.RequestException:
            return HTTPStatus.SERVICE_UNAVAILABLE
        except Exception:  # or the rest of its batch would be sent again
            logger.exception("A notification could not be made")
            return HTTPStatus.BAD_REQUEST
        assert isinstance(answer, requests.Response)
        return answer.status_code

    def _sign_for(self, service: str) -> dict[str, str]:
        claims = {"aud": service, "sub": _who_to_contact(), "exp": int(time.time()) + 12 * 3600}
        return dict(self._key.sign(claims))


def _who_to_contact() -> str:
    return "mailto:" + parseaddr(settings.DEFAULT_FROM_EMAIL)[1]


def _settle(statuses: dict[Notification, int]) -> None:
    gone, over = [], []
    for notification, status in statuses.items():
        is_passing = status == HTTPStatus.TOO_MANY_REQUESTS or status >= 500
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            gone.append(notification.subscription_id)
        elif is_passing and notification.attempts < GIVEN_UP_AFTER_ATTEMPTS:
            put_off(Notification.objects.exclude(due_at=None), notification, LONGEST_WAIT)
        else:
            over.append(notification.id)
    Notification.objects.filter(id__in=over).update(due_at=None)
    Subscription.objects.filter(id__in=gone).delete()
    if failures := sorted({each for each in statuses.values() if each >= 300} - {404, 410}):
        logger.error("Push services answered %s", failures)
