"""What `deploy/install` makes of its command line. `trial.py` runs the rest of it."""

import os
import shlex
import subprocess
import sys

import environ
import pytest

from deploy.installer import release, settings_file
from deploy.installer.choices import new_settings, parser
from deploy.installer.database import refuse_unless_a_backup
from deploy.installer.system import CLONE, Refusal
from tests.mailbox import PASSWORD

MAIL = "--email-url smtp+tls://tento@example.org@smtp.example.org"


def chosen(line, stored=None, password=""):
    return new_settings(parser().parse_args(shlex.split(line)), stored or {}, lambda _: password)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("", "Give the server's name"),
        ("tento", "must be a domain"),
        ("127.0.0.1", "must be a domain"),
        ("tento.example.org:8000", "must be a domain"),
        ("http://tento.example.org", "must be a domain"),
        ("'tento.example.org {'", "must be a domain"),
        ("a..org", "must be a domain"),
        ("a.org --open-signup", "Add --email-url"),
        ("a.org --email-url smtp.example.org", "Write --email-url"),
        ("a.org --email-url smtp://example.org:99999", "Write --email-url"),
        ("a.org --email-url smtp+tls://ana:secret/#@example.org", "Leave the password out"),
        ("a.org --email-url smtp://ana@example.org", "in the clear"),
        (f"a.org {MAIL}", "No password"),
        ("a.org --email-from Tento", "Write --email-from"),
        ("a.org --email-from 'Truco, SC <a@a.org>'", "Write --email-from"),
        ("a.org --data-keeper 'Ana\nPATH=/tmp'", "one line"),
    ],
)
def test_bad_input_is_refused(line, said):
    with pytest.raises(Refusal, match=said) as refused:
        chosen(line)
    assert "secret" not in str(refused.value)


def test_a_name_may_be_pasted_from_a_browser():
    assert chosen("https://Truçô.example.org/")["TENTO_PUBLIC_URL"] == (
        f"https://{'truçô'.encode('idna').decode()}.example.org"
    )


def test_any_password_reaches_django_as_it_was_typed():
    url = chosen(f"a.org {MAIL}", password=PASSWORD)["TENTO_EMAIL_URL"]
    read = environ.Env.email_url_config(url)
    assert [read[f"EMAIL_{each}"] for each in ("HOST_USER", "HOST_PASSWORD", "HOST", "PORT")] == [
        "tento@example.org",
        PASSWORD,
        "smtp.example.org",
        587,
    ]


def test_a_second_run_keeps_what_it_is_not_told_to_change():
    first = chosen(f"a.org {MAIL} --open-signup --local-certificate", password=PASSWORD)
    first["TENTO_TIME_ZONE"] = "America/Manaus"
    assert chosen("", first) == chosen(MAIL, first) == first
    assert chosen("--no-open-signup", first) == first | {"TENTO_OPEN_SIGNUP": "0"}
    assert first.keys() - chosen("--no-local-certificate", first).keys() == {"SSL_CERT_FILE"}
    with pytest.raises(Refusal, match="No password"):
        chosen(MAIL.replace("smtp.example", "other.example"), first)


def test_a_database_elsewhere_is_not_upgraded_with_no_backup():
    with pytest.raises(Refusal, match="TENTO_DATABASE_URL"):
        chosen("a.org", {"TENTO_DATABASE_URL": "postgres://db.example.org/tento"})


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a POSIX shell")
def test_the_shell_and_the_installer_read_the_same_settings():
    text = settings_file.render({"A": PASSWORD, "EMPTY": ""}) + 'B="São João" # by hand\n'
    assert settings_file.parse(text) == {"A": PASSWORD, "EMPTY": "", "B": "São João"}
    printed = subprocess.check_output(["sh", "-c", os.fsencode(f'{text}printf %s "$A$B"')])
    assert printed.decode() == f"{PASSWORD}São João"


@pytest.mark.parametrize("line", ["A=two words", 'A="$HOME"', "A='open", "A = 1"])
def test_a_setting_that_the_shell_would_read_otherwise_is_refused(line):
    with pytest.raises(Refusal, match="Line 2"):
        settings_file.parse(f"# A comment\n{line}\n")


def test_only_a_backup_is_restored(tmp_path):
    with pytest.raises(Refusal, match="No such file"):
        refuse_unless_a_backup(tmp_path / "missing")
    with pytest.raises(Refusal, match="not one of Tento's backups"):
        refuse_unless_a_backup(CLONE / "README.md")


def test_docker_builds_from_the_same_files():
    lines = (CLONE / ".dockerignore").read_text().splitlines()
    assert [line[1:] for line in lines if line.startswith("!")] == [*release.SOURCES]
