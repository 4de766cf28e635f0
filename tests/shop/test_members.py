from urllib.parse import quote

import pytest

from tests.conftest import api_as, pages_as


def found(desk, query):
    return [member["name"] for member in desk.get(f"members/?q={quote(query)}")["results"]]


@pytest.mark.parametrize(
    "query",
    ["東花子", "東　花", "アズマ", "ｱｽﾞﾏ ﾊﾅｺ", "はなこ", "41", "４１", "09012345678", "１２３４－５６７８"],
)
def test_a_member_is_found_however_it_is_typed(desk, query):
    desk.post("members/", name="東 花子", reading="あずま はなこ", phone="090-1234-5678")
    assert found(desk, query) == ["東 花子"]


def test_the_member_with_that_number_comes_before_phone_matches(desk):
    desk.post("members/", name="電話", phone="090-4242-0000")
    desk.post("members/", name="番号")
    assert found(desk, "42") == ["番号", "電話"]


@pytest.mark.parametrize("query", ["%", "_", "\x00", "' OR 1=1 --", "9" * 30])
def test_a_search_is_only_text(desk, query):
    assert found(desk, query) == []


def test_a_name_made_of_symbols_can_be_found(desk):
    desk.post("members/", name="★☆★")
    assert found(desk, "★") == ["★☆★"]


def test_an_edited_member_is_found_by_the_new_name(desk, desk_pages):
    member = desk.post("members/", name="東 花子")["id"]
    desk_pages.post(f"/members/{member}/edit/", {"name": "西 花子"})
    assert (found(desk, "東花子"), found(desk, "西花子")) == ([], ["西 花子"])


@pytest.mark.usefixtures("day")
def test_a_members_page_shows_the_balance_and_its_games_but_no_other_name(desk):
    own = desk.post("visits/", member=api_as("member").get("members/me/")["id"])["id"]
    desk.play([own, desk.check_in("あき"), desk.check_in("いく")], "zanli")
    page = pages_as("member").get("/", follow=True).text
    assert page.count("+12") == 2
    assert "72,000" in page
    assert "あき" not in page


def test_a_member_cannot_read_the_staffs_notes_on_them(desk):
    member = api_as("member")
    desk.patch(f"members/{member.get('members/me/')['id']}/", notes="要注意")
    assert "要注意" not in str(member.get("members/me/")) + pages_as("member").get("/me/").text
