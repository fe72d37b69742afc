"""What the hall's page says of a laptop: its address, the phones that reach it, and its sleep."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from django import forms
from django.conf import settings
from django.http import HttpResponse
from django.urls import reverse

from tournaments.installation.adapters import (
    Adapter,
    chosen_adapter,
    lost_choice,
    offered_adapters,
)
from tournaments.installation.laptop import is_a_laptop
from tournaments.services.hall.address import choose_address
from tournaments.services.hall.phone_test import last_phone
from tournaments.services.installation.staying_awake import is_kept_awake
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.access import organizer_action
from tournaments.web.components.basics import Notice, hour
from tournaments.web.forms import Form, RadioList
from tournaments.web.visit import Visit


class AddressForm(Form):
    def __init__(self, offered: list[Adapter]) -> None:
        super().__init__()
        chosen = chosen_adapter()
        automatic = _("Let Tento choose (now {address})").format(address=offered[0].address)
        self.fields["address"] = forms.ChoiceField(
            label=_("Address in the QR codes"),
            help_text=_("Choose the network that the phones are on. It is usually the Wi-Fi."),
            choices=[("", automatic), *((each.address, _label(each)) for each in offered)],
            initial=chosen.address if chosen else "",
            required=False,
            widget=RadioList,
        )


@dataclass(frozen=True, slots=True)
class Check:
    subject: str
    advice: str


@dataclass(frozen=True, slots=True)
class Laptop:
    unreachable: Notice | None
    lost_address: Notice | None
    address_form: AddressForm | None
    test_address: str
    phone_seen: Notice | None
    checks_heading: str
    checks: list[Check]
    sleep: Notice


def laptop_of(visit: Visit) -> Laptop | None:
    if not is_a_laptop():
        return None
    offered, lost = offered_adapters(), lost_choice()
    phone_seen = _phone_seen(visit.origin, offered)
    return Laptop(
        unreachable=_unreachable(visit.origin, offered),
        lost_address=_lost_address(lost) if lost and offered else None,
        address_form=AddressForm(offered) if len(offered) > 1 or (offered and lost) else None,
        test_address=visit.origin + reverse("phone-test"),
        phone_seen=phone_seen,
        checks_heading=(_("If it does not open") if phone_seen else _("No phone yet? Check these")),
        checks=_checks(has_several_addresses=len(offered) > 1),
        sleep=_sleep(),
    )


@organizer_action(on="organizer-venue")
def save_address(visit: Visit) -> HttpResponse:
    address = visit.request.POST.get("address", "")
    choose_address(visit.tournament.id, visit.actor, visit.consent, address)
    return visit.go_to("organizer-venue", saying=_("Saved."))


def _label(adapter: Adapter) -> str:
    return dotted(adapter.address, adapter.name, adapter.is_virtual and _("virtual network or VPN"))


def _unreachable(origin: str, offered: list[Adapter]) -> Notice | None:
    if offered and all(each.is_virtual for each in offered):
        said = _("This address is a virtual network's or a VPN's. Join the phones' Wi-Fi network.")
        return Notice(said, icon="alert")
    if "//127." not in origin:
        return None
    said = _("No phone can reach this address. Join a Wi-Fi network or turn on a phone's hotspot.")
    if settings.BOUND_HOST not in ("", None, "0.0.0.0"):
        said += " " + _("Then start Tento with no --host.")
    return Notice.error(said)


def _lost_address(address: str) -> Notice:
    said = _("You chose {address}, but this computer has left that network. Tento picked another.")
    return Notice(said.format(address=address), icon="alert")


def _phone_seen(origin: str, offered: list[Adapter]) -> Notice | None:
    if not (seen := last_phone()):
        return None
    if not offered or seen.address == urlsplit(origin).hostname:
        return Notice.success(_("A phone got through at {time}.").format(time=hour(seen.at)))
    if all(seen.address != each.address for each in offered):
        return None  # that was on a network which the computer has left
    said = _("At {time} a phone came in by {address}, which is not the address in the QR codes.")
    return Notice(said.format(time=hour(seen.at), address=seen.address), icon="alert")


def _checks(*, has_several_addresses: bool) -> list[Check]:
    firewall = _(
        "At the first start, Windows asks whether Python may use the network. The answer is "
        "Allow, and the question may be behind another window. If it was refused: Windows "
        "Security > Firewall > Allow an app, and tick Python for private and public networks. On "
        "a Mac: System Settings > Network > Firewall > Options. On Linux, open Tento's port."
    )
    public = _(
        "Windows treats a new Wi-Fi as public, and keeps phones out. In Settings > Network & "
        "internet > Wi-Fi, open this network and mark it as private."
    )
    guests = _(
        "A guest network often keeps devices apart. Use the main one, any old router, or a hotspot."
    )
    phone = _(
        "Turn off its mobile data, and stay on the Wi-Fi even if it says there is no internet."
    )
    address = _("This computer is on more than one network. Try another of its addresses, above.")
    return [
        Check(_("The firewall's question."), firewall),
        Check(_("A “public” network."), public),
        Check(_("A guest Wi-Fi."), guests),
        Check(_("The phone."), phone),
        *([Check(_("The address."), address)] if has_several_addresses else []),
    ]


def _sleep() -> Notice:
    if (is_obeyed := is_kept_awake()) is None:
        return Notice(_("During the games, Tento asks the computer not to sleep."))
    if is_obeyed:
        return Notice.success(_("Tento is keeping this computer awake."))
    said = _(
        "Tento could not keep this computer awake. Turn off sleep in the system's power settings."
    )
    return Notice(said, icon="alert")
