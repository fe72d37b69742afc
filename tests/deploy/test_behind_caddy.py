"""Every part of a shared server at once, over https."""

import contextlib

import pytest

from tests.components import eventually, free_port, new_database, redis, running
from tests.deploy.caddy import authority_in, caddy
from tests.deploy.test_check import faults, states
from tests.deploy.visitor import Visitor
from tests.mailbox import Mailbox
from tests.server import TENTO, Server

pytestmark = pytest.mark.faults
KEEPER = "Federação de Truco, dados@example.org"


def test_a_shared_server_from_its_first_account_to_a_restore(postgres, tmp_path):
    with contextlib.ExitStack() as parts:
        mail, port = parts.enter_context(Mailbox(needs_login=True)), free_port()
        origin, authority = f"https://localhost:{port}", str(authority_in(tmp_path))
        env = {
            "TENTO_DATABASE_URL": new_database(postgres.url),
            "TENTO_REDIS_URL": parts.enter_context(redis(free_port())),
            "TENTO_PUBLIC_URL": origin,
            "TENTO_OPEN_SIGNUP": "1",
            "TENTO_EMAIL_URL": mail.url,
            "TENTO_DATA_KEEPER": KEEPER,
            "SSL_CERT_FILE": authority,
        }
        server = parts.enter_context(Server(tmp_path, env=env))
        parts.enter_context(caddy(tmp_path, port, server.port))
        with running(TENTO, "worker", env=server.env):
            link = server.tento("setup").stdout.split()[-1]
            Visitor(origin, authority).create_the_owner(link)
            Visitor(origin, authority).sign_up("ana@example.org", mail, KEEPER)

            owner = Visitor(origin, authority, server.tento("token", "dona").stdout.strip())
            slug = owner.start_a_tournament("Copa do Pé")
            owner.see_a_hand_arrive(slug)
            owner.upload_a_large_archive(slug)
            eventually(lambda: {*states(server.tento("check")).values()} == {"ok"})

        assert server.tento("backup", tmp_path / "copy").returncode == 0
        saved = owner.matches(slug)
        owner.score(slug, 1)
        server.kill()
        assert owner.get("/join/a-token/", headers={"Referer": "/a-token/"}).status_code == 502
        log = tmp_path / "caddy.log"
        eventually(lambda: '"status":502' in log.read_text())
        assert "a-token" not in log.read_text()
        assert "Public address" in faults(server.tento("check"))

        server.env["TENTO_DATABASE_URL"] = new_database(postgres.url)
        assert server.tento("restore", tmp_path / "copy").returncode == 0
        server.start()
        assert owner.matches(slug) == saved
        Visitor(origin, authority).log_in("dona")
