from typing import ClassVar, Self, TypeVar

from django.db import models

Row = TypeVar("Row", bound=models.Model)


class OutsideTheBin(models.Manager[Row]):
    def get_queryset(self) -> models.QuerySet[Row]:
        return super().get_queryset().filter(binned_at=None)


class Binnable(models.Model):
    """In the bin it keeps its rows and its address, but only `with_binned` finds it."""

    binned_at = models.DateTimeField(null=True)

    objects: ClassVar[OutsideTheBin[Self]] = OutsideTheBin()
    with_binned: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        abstract = True
