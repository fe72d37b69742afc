"""The server that is measured: Tento, with a bare view beside it as a baseline."""

import os
import sys

import django
from django.conf import settings
from django.core.management import call_command

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tournaments.config.settings"
    django.setup()
    settings.ROOT_URLCONF = "benchmarks.routes"
    call_command("serve", *sys.argv[2:])
