import subprocess
import sys
from pathlib import Path

import pytest

from tests.events import hand

pytestmark = pytest.mark.faults


def test_schemathesis_finds_no_server_error(server):
    slug = server.field(8)
    server.post(slug, 1, hand(0))
    # Real rows, or nearly every request would stop at a 404.
    known = f'slug = "{slug}"\nmatch_id = 1\nentry_id = 2\nstaff_id = 3\n"path.number" = 1'
    (server.folder / "schemathesis.toml").write_text(f"[parameters]\n{known}\n")
    run = subprocess.run(
        [
            Path(sys.executable).with_name("schemathesis"),
            *(
                "run",
                f"{server.origin}/api/v1/schema/",
                "--header",
                f"Authorization: Token {server.token}",
            ),
            *(
                "--checks",
                "not_a_server_error,status_code_conformance,response_schema_conformance",
                "--phases",
                "fuzzing",
                "--mode",
                "all",
            ),
            # These would have the server call whatever address was made up for them.
            *("--exclude-path-regex", "/mirrors?/$"),
            *(
                "--seed",
                "1",
                "--max-examples",
                "8",
                "--no-shrink",
                "--suppress-health-check",
                "all",
            ),
        ],
        cwd=server.folder,
        env=server.env | {"NO_PROXY": "127.0.0.1"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stdout[-6000:]
