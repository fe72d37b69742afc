"""From the command line and the stored settings to the new settings."""

import getpass
import re
import secrets
import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from deploy.installer.system import DATA, Refusal

LOCAL_AUTHORITY = Path("/etc/tento/local-authority.crt")
_LABEL = r"[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?"
_MAIL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtps": 587, "smtp+ssl": 465}
_MAIL_EXAMPLE = "smtp+tls://USER@smtp.example.org:587"


def parser() -> ArgumentParser:
    options = ArgumentParser(
        "deploy/install",
        description="Install or upgrade a Tento server. What you leave out stays as it was.",
        allow_abbrev=False,
    )
    add = options.add_argument
    add("domain", nargs="?", help="a name that points at this server, such as tento.example.org")
    add("--email-url", metavar="URL", help=f"{_MAIL_EXAMPLE}; the password is asked for")
    add("--email-from", metavar="SENDER", help="such as 'Tento <tento@example.org>'")
    add("--data-keeper", metavar="TEXT", help="the name and contact of whoever keeps the data")
    add("--open-signup", action=BooleanOptionalAction, help="let anyone make an account")
    add(
        "--local-certificate",
        action=BooleanOptionalAction,
        help="use Caddy's own certificate authority, which browsers do not trust",
    )
    add("--restore", type=Path, metavar="FILE", help="replace all the data with this backup")
    return options


def ask_for_password(user: str) -> str:
    if sys.stdin.isatty():
        return getpass.getpass(f"The mail server's password for {user}: ")
    return sys.stdin.readline().rstrip("\r\n")


def new_settings(
    asked: Namespace, stored: dict[str, str], ask: Callable[[str], str] = ask_for_password
) -> dict[str, str]:
    settings = {
        "TENTO_DATA_DIR": str(DATA),
        # Over its socket PostgreSQL knows the system's user, so there is no password to keep.
        "TENTO_DATABASE_URL": "postgres:///tento",
        "TENTO_REDIS_URL": f"redis://:{secrets.token_hex(24)}@127.0.0.1:6379",
    }
    for name in ("TENTO_DATA_DIR", "TENTO_DATABASE_URL"):
        if stored.get(name, settings[name]) != settings[name]:
            raise Refusal(f"{name} was changed. This command only looks after {settings[name]}.")
    settings |= stored
    if asked.domain is not None:
        settings["TENTO_PUBLIC_URL"] = f"https://{_domain(asked.domain)}"
    if not settings.get("TENTO_PUBLIC_URL"):
        raise Refusal("Give the server's name, as in: deploy/install tento.example.org")
    if asked.email_from is not None:
        settings["TENTO_EMAIL_FROM"] = _sender(asked.email_from)
    if asked.data_keeper is not None:
        settings["TENTO_DATA_KEEPER"] = _one_line(asked.data_keeper, "--data-keeper")
    if asked.open_signup is not None:
        settings["TENTO_OPEN_SIGNUP"] = str(int(asked.open_signup))
    if asked.local_certificate:
        # OpenSSL trusts it beside the system's folder of authorities, so `tento check` does.
        settings["SSL_CERT_FILE"] = str(LOCAL_AUTHORITY)
    elif asked.local_certificate is False and has_local_certificate(settings):
        del settings["SSL_CERT_FILE"]
    if asked.email_url is not None:
        earlier = stored.get("TENTO_EMAIL_URL", "")
        settings["TENTO_EMAIL_URL"] = asked.email_url and _mail_url(asked.email_url, earlier, ask)
    if settings.get("TENTO_OPEN_SIGNUP") == "1" and not settings.get("TENTO_EMAIL_URL"):
        raise Refusal(f"Open sign-up confirms addresses by mail. Add --email-url {_MAIL_EXAMPLE}")
    return settings


def has_local_certificate(settings: dict[str, str]) -> bool:
    return settings.get("SSL_CERT_FILE") == str(LOCAL_AUTHORITY)


def _domain(typed: str) -> str:
    name = typed.lower().removeprefix("https://").rstrip("/.")
    try:
        name = name.encode("idna").decode()
    except UnicodeError:
        name = ""
    if len(name) > 253 or not re.fullmatch(rf"(?:{_LABEL}\.)+(?=[a-z]){_LABEL}", name):
        raise Refusal(
            "The server's name must be a domain such as tento.example.org, "
            "with no port or path, and not an IP address."
        )
    return name


def _one_line(typed: str, option: str) -> str:
    if not typed.isprintable():
        raise Refusal(f"{option} must be one line of plain text.")
    return typed.strip()


def _sender(typed: str) -> str:
    sender, address = _one_line(typed, "--email-from"), r"[^\s@<>,]+@[^\s@<>,]+"
    if sender and not re.fullmatch(rf'{address}|("[^"]*" ?|[^<>@,;:"]*)<{address}>', sender):
        raise Refusal("Write --email-from as tento@example.org or as 'Tento <tento@example.org>'.")
    return sender


def _mail_url(typed: str, earlier: str, ask: Callable[[str], str]) -> str:
    found = re.fullmatch(r"([a-z+]+)://(?:(.+)@)?([A-Za-z0-9.-]+)(?::([0-9]{1,5}))?/?", typed)
    if not found or found[1] not in _MAIL_PORTS or not 0 < int(found[4] or 1) < 2**16:
        raise Refusal(f"Write --email-url as {_MAIL_EXAMPLE}, or with smtp+ssl:// for port 465.")
    scheme, user, host, port = found.groups()
    server = f"{host}:{port or _MAIL_PORTS[scheme]}"
    if not user:
        return f"{scheme}://{server}"
    if ":" in user:
        raise Refusal(
            "Leave the password out of --email-url, where other users and your shell's history "
            "can read it. It will be asked for, or read from standard input."
        )
    if scheme == "smtp" and host not in ("localhost", "127.0.0.1"):
        raise Refusal("smtp:// would send the password in the clear. Use smtp+tls:// instead.")
    user, known = unquote(user), urlsplit(earlier)
    password = ask(user)
    if not password and (unquote(known.username or ""), known.hostname) == (user, host.lower()):
        password = unquote(known.password or "")
    if not password:
        raise Refusal("No password was given for the mail server.")
    if not (user + password).isascii():
        raise Refusal("Python cannot log in to a mail server with accents in the name or password.")
    return f"{scheme}://{quote(user, safe='')}:{quote(password, safe='')}@{server}"
