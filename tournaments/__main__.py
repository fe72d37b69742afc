"""`python -m tournaments`, for the Windows download, which has no `tento.exe`."""

from tournaments.config.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
