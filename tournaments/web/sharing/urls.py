"""The routes about pictures, logos and texts to share."""

from django.urls import path

from tournaments.web.sharing import logos, page
from tournaments.web.sharing import public as public_views
from tournaments.web.sharing.topics import Topic

public = [
    path("card.png", public_views.card, name="public-card"),
    path("logos/<slug:digest>.webp", public_views.logo, name="public-logo"),
    *(
        path(f"{topic}.{ending}", view, {"topic": topic}, name=f"public-{topic}-{ending}")
        for topic in Topic
        for ending, view in [("png", public_views.picture), ("txt", public_views.text)]
    ),
]
organizer = [
    path("sharing/", page.sharing, name="organizer-sharing"),
    path("sharing/entries/", page.save_listing, name="organizer-list-entries"),
    path("sharing/logos/", logos.logos, name="organizer-logos"),
    path("sharing/logos/<int:logo_id>/removal/", logos.remove, name="organizer-remove-logo"),
]
