"""Small made-up pictures to upload."""

import io

from PIL import Image

from tournaments.services.sharing.logos import add_logo

RED, BLUE = (220, 0, 0), (0, 0, 220)


def saved(picture, kind="PNG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def patch(colour=RED, size=(60, 30)):
    return saved(Image.new("RGB", size, colour))


def opened(content):
    return Image.open(io.BytesIO(content))


def has_colour(picture, colour):
    return colour in {each for _count, each in picture.convert("RGB").getcolors(2**24)}


def is_near(found, colour):
    return all(abs(one - other) < 12 for one, other in zip(found, colour, strict=True))


def with_logos(hall):
    """The event's is red, and its one sponsor's is blue."""
    add_logo(hall.tournament, hall.organizer, patch(RED), is_sponsors=False)
    add_logo(hall.tournament, hall.organizer, patch(BLUE), is_sponsors=True, name="<Bar> do Zé")
    return hall
