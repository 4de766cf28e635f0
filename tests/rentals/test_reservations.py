import pytest


@pytest.fixture
def booking(desk):
    def booking(start, end, table=0):
        hours = {"starts_at": f"2027-01-08T{start}", "ends_at": f"2027-01-08T{end}"}
        return {"table": desk.table(table)["id"], "name": "山本", **hours}

    return booking


@pytest.mark.parametrize(
    ("start", "end", "table", "status"),
    [
        ("19:00", "20:01", 0, 409),
        ("20:30", "21:00", 0, 409),
        ("22:00", "23:00", 0, 201),
        ("20:00", "22:00", 1, 201),
    ],
)
def test_a_clash_is_refused(desk, booking, start, end, table, status):
    desk.post("reservations/", **booking("20:00", "22:00"))
    assert desk.refusal("reservations/", **booking(start, end, table))[0] == status


def test_a_change_may_overlap_its_own_old_time_but_no_other(desk, booking):
    first = desk.post("reservations/", **booking("20:00", "21:00"))["id"]
    desk.post("reservations/", **booking("22:00", "23:00"))
    desk.patch(f"reservations/{first}/", ends_at="2027-01-08T22:00")
    assert (
        desk.request("PATCH", f"reservations/{first}/", {"ends_at": "2027-01-08T22:30"}).json()["error"]
        == "clash"
    )
    assert desk.get(f"reservations/{first}/")["ends_at"].startswith("2027-01-08T22:00")


def test_a_no_show_is_marked_once_they_are_due_and_frees_the_table(desk, clock, booking):
    path = f"reservations/{desk.post('reservations/', **booking('20:00', '22:00'))['id']}"
    assert desk.refusal(f"{path}/no-show/") == (409, "not_due")
    clock.advance(minutes=90)
    assert desk.post(f"{path}/no-show/")["state"] == "no_show"
    assert desk.refusal(f"{path}/cancel/") == (409, "not_booked")
    desk.post("reservations/", **booking("20:30", "22:00"))


@pytest.mark.usefixtures("day")
def test_an_arrival_holds_the_table_until_its_rental_ends(desk, booking):
    reservation = desk.post("reservations/", **booking("19:00", "22:00"))["id"]
    rental = desk.post("rentals/", table=desk.table()["id"], name="山本", guests=4, reservation=reservation)[
        "id"
    ]
    assert desk.refusal("reservations/", **booking("21:00", "23:00")) == (409, "clash")
    desk.post(f"rentals/{rental}/end/")
    desk.post("reservations/", **booking("21:00", "23:00"))
    assert [each["state"] for each in desk.get("reservations/")["results"]] == ["seated", "booked"]


@pytest.mark.parametrize(
    ("start", "end", "saved"),
    [
        ("23:00", "02:00", ["2027-01-09T23", "2027-01-10T02"]),
        ("01:00", "04:00", ["2027-01-10T01", "2027-01-10T04"]),
    ],
)
def test_the_page_books_by_business_date(desk, desk_pages, start, end, saved):
    form = {"name": "山本", "guests": "４", "table": desk.table()["id"], "date": "2027-01-09"}
    assert (
        "<rect"
        in desk_pages.post(
            "/reservations/new/", form | {"starts_at": start, "ends_at": end}, follow=True
        ).text
    )
    (booked,) = desk.get("reservations/?date=2027-01-09")["results"]
    assert [booked["starts_at"][:13], booked["ends_at"][:13]] == saved
    assert f'value="{start}"' in desk_pages.get(f"/reservations/{booked['id']}/").text
