"""There is no Docker engine in CI, so the compose file's settings are given to real processes."""

import os
import re
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import pytest
import yaml
from psycopg import sql

from tests.components import Postgres
from tests.mailbox import PASSWORD
from tests.server import TENTO

pytestmark = pytest.mark.faults
COMPOSE = yaml.safe_load((Path(__file__).parents[2] / "compose.yaml").read_text())


def environment_of(service, **given):
    return {
        name: re.sub(r"\$\{(\w+)[^}]*}", lambda found: given[found[1]], value)
        for name, value in COMPOSE["services"][service]["environment"].items()
    }


def test_a_database_password_may_hold_any_symbol(tmp_path):
    def set_up(password):
        env = environment_of("web", POSTGRES_PASSWORD=password, TENTO_PUBLIC_URL="https://t.test")
        here = f"@127.0.0.1:{urlsplit(postgres.url).port}/"
        env["TENTO_DATABASE_URL"] = env["TENTO_DATABASE_URL"].replace("@postgres/", here)
        env |= {"TENTO_DATA_DIR": str(tmp_path), "TENTO_REDIS_URL": ""}
        command = [TENTO, "setup"]
        return subprocess.run(command, env=os.environ | env, capture_output=True, check=False)

    with Postgres("fsync=off") as postgres:
        with psycopg.connect(postgres.url, autocommit=True) as server:
            server.execute("CREATE DATABASE tento")
            server.execute(sql.SQL("ALTER ROLE tento PASSWORD {}").format(PASSWORD))
        (postgres.folder / "data/pg_hba.conf").write_text("host all all all scram-sha-256\n")
        postgres.stop()
        postgres.start()
        assert b"password authentication failed" in set_up("another").stderr
        assert b"https://t.test/setup/" in set_up(PASSWORD).stdout
