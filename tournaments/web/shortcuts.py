"""Where printed sheets lead."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.addresses import client_address
from tournaments.models import Match, Role
from tournaments.queries.roles import home_of, post_in, posts_of
from tournaments.services.phone_test import note_phone
from tournaments.services.problems import Problem
from tournaments.services.staff import link_by_code
from tournaments.web.access import actor_of, hold_link
from tournaments.web.forms import Form


class CodeForm(Form):
    code = forms.CharField(
        label=_("The code on your card"),
        max_length=20,
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        ),
    )


@never_cache
def code(request: HttpRequest) -> HttpResponse:
    form, status = CodeForm(request.POST or None), 200
    if form.is_valid():
        try:
            link = link_by_code(form.cleaned_data["code"], client_address(request))
        except Problem as problem:
            form.explain(problem)
            status = problem.status
        else:
            hold_link(request, link)
            return redirect(home_of(link))
    return render(request, "accounts/code.html", {"form": form}, status=status)


@never_cache
@require_safe
def match(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    """A súmula's QR code takes each person to their own page for the match."""
    found = get_object_or_404(Match.objects.published(), tournament__slug=slug, number=number)
    actor = actor_of(request)
    referee = post_in(found.tournament, actor, Role.ORGANIZER, Role.REFEREE)
    if referee and referee.covers(found.table):
        return redirect("console", slug, number)
    if found.is_on and (link := posts_of(actor).filter(entry__sides__match=found).first()):
        return redirect(home_of(link))
    return redirect("public-match", slug, number)


@never_cache
@require_safe
def own_page(request: HttpRequest, slug: str) -> HttpResponse:
    """The way back from a public page, which cannot know who is reading it."""
    post = posts_of(actor_of(request)).filter(tournament__slug=slug).last()
    return redirect(home_of(post)) if post else redirect("public", slug)


@never_cache
@require_safe
def phone_test(request: HttpRequest) -> HttpResponse:
    is_phone = "Mobi" in request.headers.get("User-Agent", "")
    if is_phone:
        note_phone()
    return render(request, "public/phone_test.html", {"is_phone": is_phone})
