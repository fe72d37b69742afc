import atexit
import os
import shutil
import tempfile

# Set before the real settings load, so that tests never touch a user's data folder or database.
_folder = os.environ["TENTO_DATA_DIR"] = tempfile.mkdtemp(prefix="tento-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
for _name in [*os.environ]:
    if _name.startswith("TENTO_") and not _name.startswith(("TENTO_TEST_", "TENTO_DATA_DIR")):
        del os.environ[_name]

if _postgres := os.environ.get("TENTO_TEST_POSTGRES"):
    os.environ["TENTO_DATABASE_URL"] = _postgres

from tournaments.config.settings import *  # noqa: E402, F403

os.environ.pop("TENTO_DATABASE_URL", None)
EXTRA_HOSTS = ["testserver"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # or every test client would scan the static files
