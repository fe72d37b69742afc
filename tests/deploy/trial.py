"""Runs `deploy/install` for real, on fresh Debian systems that it boots and throws away.

usage, as root: python -m tests.deploy.trial FOLDER {bookworm,trixie} [SCENE...]

It needs debootstrap and systemd-container. Packages are downloaded to FOLDER first. The rest runs
in a network that has only loopback, so no certificate authority or mail server can be reached.
"""

import os
import re
import shlex
import shutil
import socket
import ssl
import sys
from pathlib import Path

from tests import mailbox
from tests.components import eventually
from tests.deploy.debian import Debian, download, run
from tests.deploy.visitor import Visitor

ROOT = Path(__file__).resolve().parents[2]
RELEASE_1_0_0 = "bd96ec2"
DOMAIN = "tento.test"
ORIGIN = f"https://{DOMAIN}"
INSTALL = "tento/deploy/install"
KEEPER = 'Associação d\'Oeste "Truco" $HOME <dados@example.org>'


def fresh(debian):
    with debian:
        say("Bad input is refused, and installs nothing")
        assert "must be a domain" in debian.sh(f"{INSTALL} 'tento.test:8000'", status=2)
        assert "--email-url" in debian.sh(f"{INSTALL} {DOMAIN} --open-signup", status=2)
        debian.sh("test ! -e /etc/tento && test ! -e /usr/bin/caddy")

        with mailbox.Mailbox(needs_login=True, tls=trusted_certificate(debian)) as mail:
            say("The first install")
            options = [
                *(DOMAIN, "--local-certificate", "--open-signup", "--data-keeper", KEEPER),
                *("--email-url", f"smtp+tls://{mailbox.USER}@localhost:{mail.port}"),
                *("--email-from", "Tento <tento@example.org>"),
            ]
            printed = install(debian, shlex.join(options), f"{mailbox.PASSWORD}\n")
            link = re.search(r"https://\S+/setup/\S+", printed)[0]
            visitor(debian).create_the_owner(link)
            owner = visitor(debian, debian.sh("tento token dona"))

            say("A sign-up by mail, uploads and a stream")
            visitor(debian).sign_up("ana@example.org", mail, KEEPER)
            slug = owner.start_a_tournament("Copa do Pé")
            owner.see_a_hand_arrive(slug)
            owner.upload_a_large_archive(slug)
            assert visitor(debian).get(f"http://{DOMAIN}/t/{slug}/").url == f"{ORIGIN}/t/{slug}/"

            keeps_its_secrets(debian)
            restores(debian, owner, slug)
            upgrades(debian, owner, slug)
            tells_what_is_down(debian)

    say("After a reboot")
    with debian:
        eventually(lambda: "Faults: 1." in debian.attempt("tento check").stdout, seconds=120)
        assert "FAULT Mail server" in debian.sh("tento check", status=1)
        assert owner.matches(slug)
        assert "tento-backup.timer" in debian.sh("systemctl list-timers")


def keeps_its_secrets(debian):
    say("No secret is in a process list, a log, or a file that anyone may read")
    redis = debian.sh('. /etc/tento/settings; echo "$TENTO_REDIS_URL"').split(":")[2].split("@")[0]
    key = debian.sh("cat /var/lib/tento/secret-key")
    secrets = f"{redis}\n{key}\na/b:c@d\na%2Fb%3Ac\n"
    found = debian.attempt(
        "runuser -u nobody -- grep -rlsF -f - /etc /var /usr/local /proc/[0-9]*/cmdline",
        secrets,
    )
    assert not found.stdout, found.stdout
    assert not debian.attempt("journalctl | grep -F -f -", secrets).stdout
    assert "NOAUTH" in debian.attempt("redis-cli ping").stdout
    for unit in ("tento-web", "tento-worker"):
        assert debian.sh(f"stat -c %U /proc/$(systemctl show -P MainPID {unit})") == "tento"
    assert "sudo" in debian.sh("runuser -u nobody -- /usr/local/bin/tento check", status=2)


def restores(debian, owner, slug):
    say("A backup, and its restore")
    debian.sh("tento backup copy.sqlite3 && mv /var/lib/tento/copy.sqlite3 .")
    saved = owner.matches(slug)
    owner.score(slug, 1)
    later = owner.matches(slug)
    debian.sh("head -c 20000 copy.sqlite3 > cut.sqlite3")
    assert "as it was" in debian.sh(f"{INSTALL} --restore cut.sqlite3", status=2)
    assert owner.matches(slug) == later != saved

    replaced = re.search(r"/\S+\.dump", install(debian, "--restore copy.sqlite3"))[0]
    assert owner.matches(slug) == saved
    visitor(debian).log_in("dona")
    say("The restore is undone")
    install(debian, f"--restore {replaced}")
    assert owner.matches(slug) == later


def upgrades(debian, owner, slug):
    say("A newer clone, with a migration, keeps the settings, the data and the logins")
    debian.sh("echo TENTO_TIME_ZONE=America/Manaus >> /etc/tento/settings")
    kept = "cat /etc/tento/settings /var/lib/tento/secret-key"
    settings, matches, browser = debian.sh(kept), owner.matches(slug), visitor(debian)
    browser.log_in("dona")
    last = max(ROOT.glob("tournaments/migrations/0*.py")).stem
    debian.sh(
        "cp -a tento newer && cat > newer/tournaments/migrations/0999_newer.py",
        "from django.db import migrations\n"
        "class Migration(migrations.Migration):\n"
        f"    dependencies = [('tournaments', '{last}')]\n",
    )
    before = re.search(r"/\S+\.dump", install(debian, clone="newer"))[0]
    assert (debian.sh(kept), owner.matches(slug)) == (settings, matches)
    assert browser.get(f"/o/{slug}/", allow_redirects=False).status_code == 200

    say("The older clone goes back only with the backup")
    assert "newer Tento" in debian.sh(INSTALL, status=2)
    install(debian, f"--restore {before}")
    assert owner.matches(slug) == matches


def tells_what_is_down(debian):
    say("`tento check` names a part that is down, and Caddy's log has no token")
    debian.sh("systemctl stop tento-web redis-server")
    assert visitor(debian).get("/join/a-secret-token/").status_code == 502
    print(checked := debian.sh("tento check", status=1))
    assert re.findall(r"FAULT (\w+)", checked) == ["Redis", "Public"]
    log = debian.sh("journalctl -u caddy")
    assert ("connection refused" in log, "a-secret-token" in log) == (True, False)
    assert "acme" not in log.lower()


def from_1_0_0(debian):
    with debian:
        say("1.0.0 is installed by hand, as its manual said")
        debian.sh(
            "umask 022; export DEBIAN_FRONTEND=noninteractive LANG=C.UTF-8;"
            "apt-get install -y -qq --no-install-recommends postgresql python3-venv;"
            "python3 -m venv old;"
            "old/bin/pip install -q -c tento-1.0.0/constraints.txt ./tento-1.0.0;"
            "cd /; runuser -u postgres -- psql -c \"CREATE ROLE tento LOGIN PASSWORD 'old'\";"
            "runuser -u postgres -- createdb --owner tento tento"
        )
        url = "TENTO_DATABASE_URL=postgres://tento:old@localhost/tento"
        debian.sh(f"systemd-run -u old -E {url} /root/old/bin/tento serve --host 127.0.0.1")
        link = eventually(lambda: re.search(r"/setup/\S+", debian.sh("journalctl -u old")))[0]
        old = Visitor("http://127.0.0.1:8000")
        old.create_the_owner(link)
        old.token = debian.sh(f"{url} old/bin/tento token dona")
        slug = old.start_a_tournament("Copa Antiga")
        old.score(slug, 1)
        (played, *_) = old.matches(slug)
        assert "port 8000" in debian.sh(f"{INSTALL} {DOMAIN} --local-certificate", status=2)
        debian.sh("systemctl stop old")

        say("The install command takes its database over")
        assert "before-upgrade" in install(debian, f"{DOMAIN} --local-certificate")
        owner = visitor(debian, old.token)
        (kept, *_) = owner.matches(slug)
        assert {name: kept[name] for name in played} == played
        assert "Copa Antiga" in visitor(debian).get("/").text
        visitor(debian).log_in("dona")
        owner.see_a_hand_arrive(slug)
        debian.sh("tento verify")


def install(debian, options="", typed="", clone="tento"):
    printed = debian.sh(f"{clone}/deploy/install {options}", typed)
    print(printed[printed.index("== Building") :])
    return printed


def visitor(debian, token=None):
    return Visitor(ORIGIN, str(debian.root / "etc/tento/local-authority.crt"), token)


def trusted_certificate(debian):
    """For the mail server. Debian adds it to its authorities when `ca-certificates` comes."""
    key = debian.root / "root/mail.key"
    certificate = debian.root / "usr/local/share/ca-certificates/mail.crt"
    certificate.parent.mkdir(parents=True, exist_ok=True)
    name = ("-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost")
    files = ("-keyout", key, "-out", certificate)
    run("openssl", "req", "-x509", "-noenc", *name, *files, capture_output=True)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, key)
    return context


def say(step):
    print(f"\n#### {step}", flush=True)


def copy_the_clones(old, new):
    for clone in (old, new):
        shutil.rmtree(clone, ignore_errors=True)
        clone.mkdir(parents=True)
    release = run("git", "archive", RELEASE_1_0_0, cwd=ROOT, capture_output=True).stdout
    run("tar", "--extract", cwd=old, input=release)
    names = run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT, capture_output=True)
    files = run("tar", "-c", "-T", "-", cwd=ROOT, input=names.stdout, capture_output=True)
    run("tar", "--extract", cwd=new, input=files.stdout)


def leave_the_network(folder):
    """In namespaces of its own, where these mounts are seen by nothing else."""
    assert not Path("/proc/net/route").read_text().splitlines()[1:], "there is a way out"
    run("ip", "link", "set", "lo", "up")
    (folder / "hosts").write_text(f"127.0.0.1 localhost {DOMAIN} {socket.gethostname()}\n")
    run("mount", "--bind", folder / "hosts", "/etc/hosts")
    if Path("/sys/fs/cgroup/unified").exists():  # Debian 13 boots only with cgroup v2
        run("mount", "--bind", "/sys/fs/cgroup/unified", "/sys/fs/cgroup")


def main(folder, suite, *scenes):
    folder = Path(folder).resolve()
    clones = [folder / f"clones-{suite}/tento-1.0.0", folder / f"clones-{suite}/tento"]
    if "TENTO_TEST_UNSHARED" not in os.environ:
        copy_the_clones(*clones)
        download(suite, folder, clones)
        again = [sys.executable, "-u", "-m", __spec__.name, folder, suite, *scenes]
        os.environ["TENTO_TEST_UNSHARED"] = "1"
        os.execvp("unshare", ["unshare", "--net", "--mount", *again])
    leave_the_network(folder)
    for scene in (fresh, from_1_0_0):
        if not scenes or scene.__name__ in scenes:
            scene(Debian(suite, folder, clones))
    say("The trial passed")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
