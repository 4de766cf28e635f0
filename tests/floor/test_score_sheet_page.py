import pytest

pytestmark = pytest.mark.usefixtures("day")


@pytest.fixture
def visits(desk):
    return desk.trio()


@pytest.fixture
def game(desk, visits):
    return desk.start(visits, "zanli")


@pytest.fixture
def sheet(visits):
    def sheet(chips_as="bonus", other=None, **columns):
        cells = {
            f"{name}-{visit}": text
            for name, column in columns.items()
            for visit, text in zip(visits, column, strict=True)
        }
        return {"chips_as": chips_as, "starting_stack": "30", **cells, **(other or {})}

    return sheet


def test_the_missing_score_is_worked_out_with_the_sticks(desk, desk_pages, game, sheet):
    desk_pages.post(f"/games/{game}/", sheet(score=["72000", "", "27000"], other={"sticks": "2"}))
    assert desk.get(f"games/{game}/")["score_sheet"]["scores"] == [72000, 49000, 27000]


@pytest.mark.parametrize("typed", ["-8000", "－８０００", "▲8,000", "ー８，０００点", " −8000 "])
def test_a_score_is_read_as_staff_type_it(desk, desk_pages, visits, game, sheet, typed):
    desk_pages.post(f"/games/{game}/", sheet(score=["95000", typed, ""], other={"busted_by": visits[2]}))
    assert desk.get(f"games/{game}/")["settlement"]["chips"] == [16, -20, 4]


@pytest.mark.parametrize("typed", ["51.000", "51,00", "5万", "--1", "1e3", "9" * 40])
def test_an_unclear_score_is_refused_and_kept(desk, desk_pages, game, sheet, typed):
    page = desk_pages.post(f"/games/{game}/", sheet(score=["72000", typed, ""])).text
    assert "Enter a whole number" in page
    assert f'value="{typed}"' in page
    assert desk.get(f"games/{game}/")["state"] == "running"


def test_a_wrong_sum_says_by_how_much_and_offers_no_save(desk_pages, game, sheet):
    preview = desk_pages.get(f"/games/{game}/preview/", sheet(score=["72000", "51000", "24000"])).text
    assert "3,000 too few" in preview
    assert "<button" not in preview


@pytest.mark.parametrize(("chips_as", "chips"), [("bonus", [13, -1, -12]), ("stacks", [15, -1, -14])])
def test_only_the_chosen_chip_column_counts(desk, desk_pages, game, sheet, chips_as, chips):
    columns = {"score": ["72000", "51000", ""], "bonus": ["1", "-1", ""], "stack": ["45", "29", "16"]}
    desk_pages.post(f"/games/{game}/", sheet(chips_as, **columns))
    assert desk.get(f"games/{game}/")["settlement"]["chips"] == chips


def test_scores_stay_with_their_players_if_another_screen_turns_the_seats(desk, desk_pages, game, sheet):
    desk.post(f"games/{game}/first-dealer/", seat=2)
    desk_pages.post(f"/games/{game}/", sheet(score=["72000", "51000", ""]))
    assert desk.get(f"games/{game}/")["score_sheet"]["scores"] == [27000, 72000, 51000]


def test_one_tap_saves_and_starts_the_next_game_once(desk, desk_pages, game, sheet):
    form = sheet(score=["72000", "51000", ""], other={"next": "", "key": "one tap"})
    for _ in range(2):
        assert desk_pages.post(f"/games/{game}/", form).url == "/floor/"
    assert [each["state"] for each in desk.get("games/")["results"]] == ["running", "settled"]


def test_after_a_last_call_the_next_game_waits_for_a_player(desk, desk_pages, visits, game, sheet):
    desk.post(f"visits/{visits[1]}/last-call/", state="last")
    desk.check_in("次の方")
    page = desk_pages.post(
        f"/games/{game}/", sheet(score=["72000", "51000", ""], other={"next": ""}), follow=True
    )
    assert "selected>次の方" in page.text
    assert desk.table()["game"] is None


def test_a_game_that_another_screen_settled_says_so(desk, desk_pages, game, sheet):
    desk.post(f"games/{game}/settle/", scores=[50000] * 3)
    page = desk_pages.post(f"/games/{game}/", sheet(score=["72000", "51000", ""]), follow=True)
    assert "already been settled" in page.text
