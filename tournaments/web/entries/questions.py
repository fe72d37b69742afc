"""The page on which an organizer adds questions to the sign-up."""

from typing import Any
from urllib.parse import urlencode

from django import forms
from django.contrib import messages
from django.http import HttpResponse

from tournaments.lists.questions import LABEL_LENGTH, MAX_CHOICES, QuestionKind, SignupQuestion
from tournaments.services.setup.questions import move_question, remove_question, save_question
from tournaments.text.joining import dotted
from tournaments.text.spelling import fold_name, tidy
from tournaments.text.wording import gettext as _
from tournaments.web.access import organizer_action, organizer_form_page
from tournaments.web.components.basics import Button
from tournaments.web.editing_form import EditingForm
from tournaments.web.entries.edited_list import EditedListPage, EditedRow
from tournaments.web.forms import LinesField
from tournaments.web.visit import Visit


class QuestionForm(EditingForm):
    def __init__(self, size: int, *args: Any, question: SignupQuestion | None) -> None:
        super().__init__(*args, initial=question.model_dump() if question else None)
        self.fields["wording"] = forms.CharField(
            label=_("Question"), max_length=LABEL_LENGTH, initial=question and question.label
        )
        self.fields["kind"] = forms.ChoiceField(
            label=_("Kind of answer"),
            choices=[*_kinds().items()],
            initial=QuestionKind.TEXT,
            widget=forms.RadioSelect,
        )
        self.fields["choices"] = LinesField(
            label=_("Choices"), help_text=_("Only for a choice. One to a line.")
        )
        if size > 1:
            self.fields["per_player"] = forms.BooleanField(
                label=_("Ask each player"), required=False
            )
        self.fields["required"] = forms.BooleanField(
            label=_("Whoever signs up must answer"), required=False
        )

    def as_question(self) -> dict[str, object]:
        typed = dict(self.cleaned_data)
        return {"label": tidy(typed.pop("wording")), **typed}

    def clean_choices(self) -> list[str]:
        choices = [
            *{fold_name(tidy(c)): tidy(c) for c in self.cleaned_data["choices"] if tidy(c)}.values()
        ]
        if self.cleaned_data.get("kind") != QuestionKind.CHOICE:
            if choices and choices != self.initial.get("choices"):
                raise forms.ValidationError(
                    _("To offer these, set the kind of answer to a choice.")
                )
            return []
        if not 2 <= len(choices) <= MAX_CHOICES or max(map(len, choices)) > LABEL_LENGTH:
            said = _("Give from 2 to {n} short choices, one to a line.")
            raise forms.ValidationError(said.format(n=MAX_CHOICES))
        return choices


@organizer_form_page
def questions(visit: Visit) -> HttpResponse:
    """With `?id=`, the form is that question's, and otherwise a new one's."""
    tournament, asked = visit.tournament, visit.request.GET.get("id", "")
    listed = tournament.question_list
    edited = next((each for each in listed if each.id == asked), None)
    if asked and not edited:
        messages.error(visit.request, _("That question has been removed."))
        return visit.go_to("organizer-questions")
    form = QuestionForm(tournament.ruleset.side_size, visit.sent, question=edited)
    if form.is_valid():
        with form.explaining():
            save_question(tournament.id, visit.actor, asked, form.as_question())
            return visit.go_to("organizer-questions", saying=_("Saved."))
    page = EditedListPage(
        heading=_("Your own questions"),
        introduction=_(
            "Only organizers see the answers: on each dupla's form, and in the spreadsheet."
        ),
        notices=[],
        rows=[_row(visit, each, listed[n - 1] if n else None) for n, each in enumerate(listed)],
        form_heading=edited.label if edited else _("New question"),
        form=form,
        is_editing=bool(asked),
        removal=_removal(visit, edited) if edited else None,
        own_url=visit.url("organizer-questions"),
    )
    return visit.show(page)


@organizer_action(on="organizer-questions")
def remove(visit: Visit) -> HttpResponse:
    remove_question(visit.tournament.id, visit.actor, visit.request.POST.get("question", ""))
    return visit.go_to("organizer-questions", saying=_("That question has been removed."))


@organizer_action(on="organizer-questions")
def move_up(visit: Visit) -> HttpResponse:
    moved, _space, before = visit.request.POST.get("order", "").partition(" ")
    move_question(visit.tournament.id, visit.actor, moved, before=before)
    return visit.go_to("organizer-questions", saying=_("Saved."))


def _kinds() -> dict[QuestionKind, str]:
    return {
        QuestionKind.TEXT: _("Text"),
        QuestionKind.CHOICE: _("A choice"),
        QuestionKind.YES_NO: _("Yes or no"),
    }


def _row(visit: Visit, question: SignupQuestion, above: SignupQuestion | None) -> EditedRow:
    url = visit.url("organizer-move-question")
    return EditedRow(
        title=question.label,
        detail=dotted(
            ", ".join(question.choices) or _kinds()[question.kind],
            question.per_player and _("for each player"),
            question.required and _("required"),
        ),
        url=f"{visit.url('organizer-questions')}?{urlencode({'id': question.id})}",
        move_up=Button(_("Move up"), url, "", "order", f"{question.id} {above.id}")
        if above
        else None,
    )


def _removal(visit: Visit, question: SignupQuestion) -> Button:
    url = visit.url("organizer-remove-question")
    return Button(_("Remove the question"), url, "btn--alert", "question", question.id)
