import factory
from django.contrib.auth.models import User

from tournaments.services.entries.details import EntryDetails


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence(lambda n: f"organizer{n}")
    password = factory.django.Password("a long password")


class EntryDetailsFactory(factory.Factory):
    class Meta:
        model = EntryDetails

    name = factory.Sequence(lambda n: f"Dupla {n}")
    players = factory.Sequence(lambda n: [f"Ana {n}", f"Beto {n}"])
