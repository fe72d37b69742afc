"""Adding and removing the event's logo and its sponsors'."""

from dataclasses import asdict

from django.conf import settings

from tournaments.documents.pictures.logos import (
    MOST_MEGAPIXELS,
    BlankPictureError,
    EncodedLogo,
    NoPictureError,
    TooManyPixelsError,
    encode_logo,
)
from tournaments.models import LogEntry, Logo, Tournament
from tournaments.models.logo import MOST_SPONSORS
from tournaments.queries.accounts.roles import Actor
from tournaments.services.accounts.allowances import spend_an_upload
from tournaments.services.confirmation import Consent, Question, key_for, plain
from tournaments.services.problems import Conflict, Malformed, NotFound, TooLarge
from tournaments.services.typed_text import clean_optional_name
from tournaments.services.writing import Write, require_role, writing
from tournaments.text.wording import gettext as _


def add_logo(
    tournament: Tournament, actor: Actor, upload: bytes, *, is_sponsors: bool, name: str = ""
) -> Logo:
    """The event's takes the place of the one before. The same picture sent twice is kept once."""
    require_role(tournament, actor)
    name = clean_optional_name(name, "name")
    spend_an_upload(tournament.owner_id)
    encoded = _encoded(upload)  # before the lock, which a hand may be waiting for
    with writing(tournament.id, actor) as write:
        alike = write.tournament.logos.filter(is_sponsors=is_sponsors)
        logo = alike.filter(digest=encoded.digest).first()
        if logo is None:
            if not is_sponsors:
                alike.delete()
            elif alike.count() >= MOST_SPONSORS:
                said = _("A tournament has at most {n} sponsors' logos. Remove one first.")
                raise Conflict("too_many_logos", said.format(n=MOST_SPONSORS))
            logo = Logo(tournament=write.tournament, is_sponsors=is_sponsors, **asdict(encoded))
        logo.name = name or logo.name
        logo.save()
        _announce(write)
    return logo


def remove_logo(tournament_id: int, actor: Actor, consent: Consent, logo_id: int) -> None:
    with writing(tournament_id, actor) as write:
        logo = write.tournament.logos.defer("content").filter(id=logo_id).first()
        if logo is None:
            raise NotFound("not_found", _("That logo is no longer here."))
        consent.require(_removal_question(logo))
        logo.delete()
        _announce(write)


def copy_logos(source: Tournament, write: Write) -> None:
    for logo in source.logos.all():
        logo.pk, logo.tournament = None, write.tournament
        logo.save()
    write.change_layout()


def _announce(write: Write) -> None:
    write.log(LogEntry.Kind.SETTINGS, logos=write.tournament.logos.count())
    write.change_layout()


def _encoded(upload: bytes) -> EncodedLogo:
    if len(upload) > settings.LOGO_MEGABYTES * 2**20:
        said = _("At most {n} MB can be sent here.").format(n=settings.LOGO_MEGABYTES)
        raise TooLarge("too_large", said, field="file")
    try:
        return encode_logo(upload)
    except TooManyPixelsError as error:
        said = _(
            "A logo has at most {n} megapixels. Send a smaller picture, or a screenshot of it."
        )
        raise TooLarge("too_large", said.format(n=MOST_MEGAPIXELS), field="file") from error
    except NoPictureError as error:
        said = _("That file is no PNG, JPEG or WebP picture, or it is damaged.")
        raise Malformed("no_picture", said, field="file") from error
    except BlankPictureError as error:
        said = _("That picture is wholly transparent, so nothing of it would show.")
        raise Malformed("no_picture", said, field="file") from error


def _removal_question(logo: Logo) -> Question:
    if not logo.is_sponsors:
        title = _("Remove the event's logo?")
    elif logo.name:
        title = _("Remove the logo of {name}?").format(name=logo.name)
    else:
        title = _("Remove this sponsor's logo?")
    said = _(
        "It leaves the public page, the TV, the pictures and whatever is printed from now on. To "
        "have it back, send its file again."
    )
    return Question(key_for("logo", logo.id), title, _("Remove"), plain(said), is_grave=True)
