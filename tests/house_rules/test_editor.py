import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

import rulesets
from tests.api import SCORES

EDITOR = "/settings/rules/kansai-classic/"


def as_shown(*forms):
    """What a browser would send for forms that nobody has touched."""
    values = {field.html_name: field.value() for form in forms for field in form}
    return {name: value for name, value in values.items() if value is not None and value is not False}


def stored(manager, code="kansai-classic"):
    return rulesets.loads(manager.get(f"rulesets/{code}/")["toml"])


@pytest.fixture
def form(manager_pages):
    return as_shown(manager_pages.get(EDITOR).context["form"])


@pytest.mark.parametrize("code", rulesets.preset_codes())
def test_saving_an_untouched_form_changes_no_value(manager, manager_pages, code):
    path = f"/settings/rules/{code}/"
    manager_pages.post(path, as_shown(manager_pages.get(path).context["form"]))
    assert (manager.get(f"rulesets/{code}/")["version"], stored(manager, code)) == (2, rulesets.preset(code))


@pytest.mark.usefixtures("day")
def test_a_new_version_starts_with_the_next_game_and_old_games_keep_theirs(manager, manager_pages, form):
    visits = manager.trio()
    before, running = manager.play(visits), manager.start(visits)
    manager_pages.post(EDITOR, form | {"points.uma": "10 / -30"})
    manager.post(f"games/{running}/settle/", scores=SCORES["kansai-classic"])
    points = [
        manager.get(f"games/{game}/")["settlement"]["points"]
        for game in (before, running, manager.play(visits))
    ]
    assert points == [[47, 20, -67], [47, 20, -67], [57, 10, -67]]
    assert [
        version["version"] for version in manager.get("rulesets/kansai-classic/versions/")["results"]
    ] == [2, 1]


@pytest.mark.parametrize("typed", ["10 -30", "10,-30", "+10, -30", "＋１０、▲３０", "10／－30"])
def test_the_sample_follows_the_form_and_saves_nothing(manager, manager_pages, form, typed):
    sample = {"points.sunk_uma": typed, "sample": "52,000 / 40,000 / 13,000"}
    assert "-57" in manager_pages.post(f"{EDITOR}preview/", form | sample).text
    assert manager.get("rulesets/kansai-classic/")["version"] == 1


def test_an_assumed_value_stops_being_one_when_confirmed_or_changed(manager, manager_pages, form):
    before = set(stored(manager).assumed)
    manager_pages.post(EDITOR, form | {"confirmed": ["chips.bust_prize"], "points.floor": "-10000"})
    assert before - set(stored(manager).assumed) == {"chips.bust_prize", "points.floor"}


def test_a_bad_value_is_shown_beside_its_field(manager, manager_pages, form):
    errors = manager_pages.post(EDITOR, form | {"points.uma": "10"}).context["form"].errors
    assert (list(errors), manager.get("rulesets/kansai-classic/")["version"]) == (["points.uma"], 1)


def test_a_stale_form_does_not_undo_another_managers_save(manager, manager_pages, form):
    manager.post("rulesets/kansai-classic/changes/", changes={"chips.bust_prize": 2})
    assert "another screen" in manager_pages.post(EDITOR, form).text
    assert stored(manager).chips.bust_prize == 2


def test_a_copy_has_its_own_code_and_leaves_the_original(manager, manager_pages):
    manager_pages.post(f"{EDITOR}copy/", {"name": "平日ルール", "code": "weekday"})
    assert stored(manager, "weekday").points == stored(manager).points
    assert "already a ruleset" in manager_pages.post(f"{EDITOR}copy/", {"name": "x", "code": "zanli"}).text
    assert manager.refusal("rulesets/weekday/changes/", changes={"code": "zanli"}) == (409, "code_taken")
    assert stored(manager, "zanli") == rulesets.preset("zanli")


def test_rulings_are_added_and_removed_in_one_language(manager, manager_pages):
    page = manager_pages.get(f"{EDITOR}wording/")
    formsets = page.context["wording"].rulings, page.context["wording"].table_rules
    form = as_shown(
        page.context["form"], *(row for each in formsets for row in (each.management_form, *each))
    )
    old = stored(manager)
    edits = {"ruling-0-ja": "", "ruling-0-en": "", f"ruling-{len(old.rulings)}-ja": "三味線"}
    manager_pages.post(f"{EDITOR}wording/", form | edits)
    new = stored(manager)
    assert (new.rulings[:-1], new.table_rules) == (old.rulings[1:], old.table_rules)
    assert manager.get("rulesets/kansai-classic/rulings/?q=三味線")["results"] == [
        {"situation": "三味線", "penalty": "chonbo", "note": None}
    ]


class TestFiles:
    @pytest.fixture
    def exported(self, manager_pages):
        return manager_pages.get("/settings/rules/zanli/1.toml").content.decode()

    @pytest.fixture
    def upload(self, manager_pages):
        def upload(content, **more):
            file = SimpleUploadedFile("rules.toml", content)
            return manager_pages.post(
                "/settings/rules/import/file/", {"file": file, **more}, follow=True
            ).text

        return upload

    def test_an_export_comes_back_as_notepad_saves_it(self, manager, exported, upload):
        upload(exported.replace('"zanli"', '"own"').replace("\n", "\r\n").encode("utf-8-sig"))
        assert stored(manager, "own") == rulesets.with_changes(rulesets.preset("zanli"), {"code": "own"})

    def test_it_replaces_a_ruleset_only_when_told_to(self, manager, exported, upload):
        assert "already a ruleset" in upload(exported.encode())
        assert manager.refusal("rulesets/", toml=exported) == (409, "code_taken")
        assert "Saved as version 2" in upload(exported.encode(), replace="on")
        assert manager.post("rulesets/", toml=exported, replaces=2)["version"] == 3

    def test_a_broken_one_names_the_cause(self, manager, exported, upload):
        assert "table.playres" in upload(exported.replace("players =", "playres =").encode(), replace="on")
        assert "line 13" in upload(exported.replace("players = 3", "players = ３").encode(), replace="on")
        assert "UTF-8" in upload(exported.encode("cp932", "replace"), replace="on")
        assert "too large" in upload(b"#" * 300_000)
        assert manager.get("rulesets/zanli/")["version"] == 1
