import pytest
from django.test import Client

from tests.api import SCORES
from tests.conftest import api_as, pages_as

pytestmark = pytest.mark.usefixtures("day")


@pytest.fixture
def paired(manager):
    return manager.post("tablets/", table=manager.table()["id"])


@pytest.fixture
def tablet(paired):
    return api_as(paired["username"])


@pytest.fixture
def visits(desk):
    return [desk.check_in(name, age=19) for name in ("あき", "いく", "うみ")]


@pytest.fixture
def game(desk, visits):
    return desk.start(visits)


def queue(desk):
    return [(each["visit"], each["item"]) for each in reversed(desk.get("queue/")["results"])]


def test_a_link_pairs_one_device_until_it_is_revoked(manager, paired, tablet):
    link, device = manager.get(f"tablets/{paired['id']}/invitation/")["link"], Client()
    assert Client().get(link.replace("/pair/", "/invitations/")).status_code == 404
    assert device.post(link, follow=True).request["PATH_INFO"] == "/tablet/"
    assert Client().post(link).status_code == 404
    manager.post(f"tablets/{paired['id']}/revoke/")
    assert device.get("/tablet/").url.startswith("/sign-in/")
    assert tablet.request("GET", "tablet/").status_code == 401


def test_orders_and_calls_queue_at_the_desk_until_served(desk, tablet, visits, game):
    tablet.post("tablet/orders/", visit=visits[1], item="curry")
    tablet.post("tablet/call/"), tablet.post("tablet/call/")
    assert (queue(desk), desk.due(visits[1])) == ([(visits[1], "カレー"), (None, None)], 700)
    assert (tablet.get("tablet/")["on_its_way"], tablet.get("tablet/")["staff_called"]) == (["カレー"], True)
    for each in desk.get("queue/")["results"]:
        desk.post(f"queue/{each['id']}/served/")
    assert queue(desk) == []


def test_a_cancelled_order_leaves_the_queue(desk, tablet, visits, game):
    tablet.post("tablet/orders/", visit=visits[0], item="curry")
    desk.post(f"visits/{visits[0]}/lines/{desk.get(f'visits/{visits[0]}/')['lines'][0]['id']}/cancel/")
    assert queue(desk) == []


def test_players_make_and_take_back_their_call(desk, tablet, visits, game):
    for state in ("last", "none"):
        tablet.post("tablet/last-call/", visit=visits[2], state=state)
        assert desk.table()["seats"][2]["last_call"] == state


def test_it_cannot_act_for_another_table(desk, paired, tablet, game):
    others, pages = desk.trio(), pages_as(paired["username"])
    other_game = desk.start(others, table=1)
    assert tablet.refusal("tablet/orders/", visit=others[0], item="curry") == (409, "not_at_table")
    assert tablet.refusal("tablet/last-call/", visit=others[0], state="last") == (409, "not_at_table")
    assert tablet.refusal("tablet/result/", game=other_game, scores=SCORES["kansai-classic"]) == (
        409,
        "not_at_table",
    )
    pages.post(f"/tablet/seats/{others[0]}/last-call/", {"state": "last"})
    pages.post(f"/tablet/seats/{others[0]}/order/", {"item": tablet_menu_id(pages, desk.seated()[0])})
    assert (desk.due(others[0]), desk.table(1)["seats"][0]["last_call"]) == (0, "none")


def tablet_menu_id(pages, visit):
    return pages.get(f"/tablet/seats/{visit}/order/").context["view"].menu[0].pk


def test_it_shows_no_name_age_or_bill(desk, paired, tablet, visits, game):
    desk.order(visits[0], "curry", 3)
    pages = pages_as(paired["username"])
    shown = [
        pages.get(f"/tablet/{path}").text for path in ("", f"seats/{visits[0]}/order/", f"games/{game}/")
    ]
    shown += [
        str(tablet.get("tablet/")),
        tablet.request("POST", "tablet/orders/", {"visit": visits[0], "item": "beer"}).text,
    ]
    assert "ask the staff" in shown[-1]
    for secret in ("あき", "2,100", "2100", "under 20"):
        assert secret not in "".join(shown)


def test_a_result_counts_only_when_the_desk_confirms_it(desk, desk_pages, tablet, visits, game):
    assert tablet.refusal("tablet/result/", game=game, scores=[1000] * 3) == (400, "score_sum")
    tablet.post("tablet/result/", game=game, scores=SCORES["kansai-classic"])
    desk.post(f"games/{game}/reject/")
    assert desk.refusal(f"games/{game}/confirm/", seen={}) == (409, "no_proposal")
    tablet.post("tablet/result/", game=game, scores=[13000, 52000, 40000])
    assert desk.dues(visits) == [0, 0, 0]
    assert 'value="52000"' in desk_pages.get(f"/games/{game}/").text
    assert desk.post(f"games/{game}/confirm/", seen={"scores": [13000, 52000, 40000]})["ranks"] == [3, 1, 2]
    assert desk.dues(visits) == [600, 800, 600]


def test_a_result_that_was_sent_again_is_not_settled_unseen(desk, desk_pages, tablet, game):
    first = {"scores": SCORES["kansai-classic"]}
    tablet.post("tablet/result/", game=game, **first)
    stamp = desk_pages.get(f"/games/{game}/").context["stamp"]
    tablet.post("tablet/result/", game=game, scores=[13000, 52000, 40000])
    assert desk.refusal(f"games/{game}/confirm/", seen=first) == (409, "stale")
    assert "another screen" in desk_pages.post(f"/games/{game}/", {"stamp": stamp}, follow=True).text


def test_a_tablet_is_told_when_its_result_comes_back_or_its_seats_turn(desk, paired, tablet, game):
    pages = pages_as(paired["username"])
    tablet.post("tablet/result/", game=game, scores=SCORES["kansai-classic"])
    desk.post(f"games/{game}/reject/")
    assert "sent the result back" in pages.get("/tablet/").text
    sheet = pages.get(f"/tablet/games/{game}/")
    assert 'value="52000"' in sheet.text
    desk.post(f"games/{game}/first-dealer/", seat=1)
    assert (
        "another screen"
        in pages.post(f"/tablet/games/{game}/", {"stamp": sheet.context["stamp"]}, follow=True).text
    )


def test_the_close_empties_the_queue(desk, manager, day, tablet):
    tablet.post("tablet/call/")
    manager.post(f"days/{day}/close/", counted=30000)
    assert queue(desk) == []


def test_a_renting_party_orders_onto_its_own_tab(desk, tablet):
    tab = desk.post("rentals/", table=desk.table()["id"], name="セット", guests=4)["visit"]
    tablet.post("tablet/orders/", visit=tablet.get("tablet/")["seats"][0]["visit"], item="beer")
    assert desk.due(tab) == 500


def test_what_is_sold_out_cannot_be_ordered_anywhere(desk, tablet, visits, game):
    desk.post("menu/curry/sold-out/", sold_out=True)
    assert tablet.refusal("tablet/orders/", visit=visits[0], item="curry") == (409, "sold_out")
    assert desk.refusal(f"visits/{visits[0]}/orders/", item="curry") == (409, "sold_out")
    desk.post("menu/curry/sold-out/", sold_out=False)
    desk.order(visits[0], "curry")
