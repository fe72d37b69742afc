"""The routes about setting a tournament up."""

from django.urls import path

from tournaments.web.setup import archives, creation, house_rules, planner, regulation, settings
from tournaments.web.setup import bin as binning
from tournaments.web.setup.plan_editor import match_rules, plans

anywhere = [
    path("new/", creation.new_tournament, name="new-tournament"),
    path("new/preview/", creation.preview, name="preview-new-tournament"),
    path("archives/", archives.archives, name="archives"),
    path("circuits/<slug:name>/removal/", binning.remove_circuit, name="remove-circuit"),
    path("bin/", binning.contents, name="bin"),
    path("bin/tournaments/<int:number>/", binning.restore_tournament, name="restore-tournament"),
    path("bin/circuits/<int:number>/", binning.restore_circuit, name="restore-circuit"),
]
public = [
    path("regulation/", regulation.regulation, name="public-regulation"),
]
organizer = [
    path("settings/", settings.settings, name="organizer-settings"),
    path("settings/clubs/", settings.club_ranking, name="organizer-club-ranking"),
    path("settings/removal/", binning.remove_tournament, name="organizer-remove-tournament"),
    path("settings/rules/", house_rules.house_rules, name="organizer-house-rules"),
    path("settings/stages/<int:number>/", match_rules.match_rules, name="organizer-match-rules"),
    path("settings/planner/", planner.planner, name="organizer-planner"),
    path("settings/tables/", planner.save_tables, name="organizer-save-planned-tables"),
    path("settings/planner/<slug:key>/", planner.use_plan, name="organizer-use-plan"),
    path("settings/plan/", plans.plan, name="organizer-plan"),
    path("settings/plan/preview/", plans.preview, name="organizer-preview-plan"),
    path("settings/plan/save/", plans.save, name="organizer-save-plan"),
    path("settings/plan/from/<slug:key>/", plans.start_from, name="organizer-start-from-plan"),
    path("settings/plan/add/<slug:key>/", plans.add_stage, name="organizer-add-stage"),
    path("settings/plan/<int:index>/up/", plans.move_stage_up, name="organizer-move-stage-up"),
    path("settings/plan/<int:index>/removal/", plans.remove_stage, name="organizer-remove-stage"),
]
