"""A real SMTP server on loopback, which keeps what it gets."""

import email
import email.policy
import re
from urllib.parse import quote

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.components import eventually, free_port

USER, PASSWORD = "tento@example.org", "a/b:c@d#e?f%41 g'h\"i$j`k\\l&m+"


class Mailbox:
    """It listens while a `with` block lasts, and can be entered again on the same port.

    With an SSL context as `tls`, it takes a login only after STARTTLS.
    """

    def __init__(self, *, needs_login=False, tls=None):
        self.port, self.messages, self.refusal = free_port(), [], None
        self._needs_login, self._tls = needs_login, tls
        login = f"{quote(USER, '')}:{quote(PASSWORD, '')}@" if needs_login else ""
        self.url = f"smtp://{login}127.0.0.1:{self.port}"

    def __enter__(self):
        self._server = Controller(
            self,
            hostname="127.0.0.1",
            port=self.port,
            server_hostname="localhost",
            tls_context=self._tls,
            auth_require_tls=bool(self._tls),
            authenticator=self._authenticate,
        )
        self._server.start()
        return self

    def __exit__(self, *error):
        self._server.stop()

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.refusal or "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if self._needs_login and not session.authenticated:
            return "530 Log in first"
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        message.recipients = envelope.rcpt_tos
        self.messages.append(message)
        return "250 OK"

    def last_link(self):
        return re.search(r"https?://\S+", eventually(lambda: self.messages)[-1].get_content())[0]

    def _authenticate(self, server, session, envelope, mechanism, given):
        is_right = (given.login.decode(), given.password.decode()) == (USER, PASSWORD)
        return AuthResult(success=is_right, handled=False)
