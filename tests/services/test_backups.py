import os
from pathlib import Path

from tests.events import hand
from tournaments.services.installation import backups


def test_automatic_backups_follow_the_writes_and_are_pruned(hall, monkeypatch, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(backups, "back_up", Path.touch)
    monkeypatch.setattr(backups, "KEPT", 3)

    def kept_after(minutes):
        for file in tmp_path.glob("backups/*"):
            os.utime(file, (0, file.stat().st_mtime - 60 * minutes))
        backups.back_up_if_due()
        return len([*tmp_path.glob("backups/*")])

    assert [kept_after(0), kept_after(99)] == [1, 1]
    counts = []
    for minutes in (99, 0, 99, 99):
        hall.post(1, hand(None, 0))
        counts.append(kept_after(minutes))
    assert counts == [2, 2, 3, 3]
