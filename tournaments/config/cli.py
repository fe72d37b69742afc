"""The `tento` command."""

import os
import sys
from importlib.metadata import version

from django.core.management import execute_from_command_line

from tournaments.management import replay

DJANGO_COMMANDS = ("serve", "setup", "token", "password", "owner", "backup", "restore", "verify")
USAGE = """\
usage: tento COMMAND [--help]

  serve    Serve the pages and the API
  check    Try each part, and say what is wrong
  setup    Print the link that creates the owner's account
  token    Print an API token for an organizer
  password Print a link that sets an organizer's password
  owner    Let an account run this server
  worker   Run the Celery worker and its schedule
  backup   Copy everything into one file
  restore  Load such a file into an empty data folder
  verify   Replay every record against the stored results
  replay   Check match records, with no database
"""


def main() -> int:
    command, *arguments = sys.argv[1:] or ["--help"]
    if command == "replay":
        return replay.main(arguments)
    if command == "worker":
        from tournaments.config.celery import work  # no other command needs Celery in memory

        return work(arguments)
    if command in (*DJANGO_COMMANDS, "check"):
        os.environ["DJANGO_SETTINGS_MODULE"] = "tournaments.config.settings"
        # Django has a `check` of its own.
        execute_from_command_line(
            ["tento", "checkup" if command == "check" else command, *arguments]
        )
        return 0
    if command == "--version":
        print(version("tento"))
        return 0
    asked_for_help = command in ("-h", "--help", "help")
    print(USAGE, end="", file=sys.stdout if asked_for_help else sys.stderr)
    return 0 if asked_for_help else 2
