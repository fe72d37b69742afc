from django.conf import settings
from django.db import models


class Signup(models.Model):
    """Marks an account that its holder made at the open sign-up, and that goes by its e-mail.

    The others were made by someone who runs the installation, go by their name, and may have no
    address.
    """

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="signup")

    def __str__(self) -> str:
        return f"sign-up {self.id}"


class ApiToken(models.Model):
    """Made on the account's page, and shown only then."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=100)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name
