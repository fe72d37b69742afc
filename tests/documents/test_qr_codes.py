"""The printed codes, read back by another library than the one that made them."""

import io
import shutil
import subprocess

import pytest
import zxingcpp
from PIL import Image

from tests.components import unavailable
from tests.documents.test_paper import made
from tournaments.services.setup.tournaments import change_settings


def bytes_in_qr_codes(picture):
    return {code.bytes for code in zxingcpp.read_barcodes(Image.open(io.BytesIO(picture)))}


# By default these would be Latin-1, Shift JIS and UTF-8.
@pytest.mark.parametrize("network", ["Salão", "Клуб", "Łódź 🃏"])
def test_the_posters_codes_hold_utf_8(hall, network):
    if not shutil.which("pdftoppm"):
        unavailable("no pdftoppm on PATH")
    change_settings(hall.id, hall.organizer, wifi_name=network, wifi_password=f"{network};1")
    picture = subprocess.check_output(["pdftoppm", "-gray"], input=made(hall, "poster"))
    assert bytes_in_qr_codes(picture) == {
        b"http://10.0.0.1:8000/t/copa/",
        f"WIFI:T:WPA;S:{network};P:{network}\\;1;;".encode(),
    }
