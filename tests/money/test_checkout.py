import pytest

from tests.api import paid

pytestmark = pytest.mark.usefixtures("day")


@pytest.fixture
def visit(desk):
    visit = desk.check_in()
    desk.order(visit, "beer", 2)
    return visit


def test_one_guest_pays_for_the_group(desk):
    visits = desk.trio()
    desk.play(visits)
    receipt = desk.post("checkouts/", visits=visits, expected_total=2000, payments=paid(5000))
    assert (receipt["total"], receipt["change"]) == (2000, 3000)
    lines = desk.get(f"receipts/{receipt['receipt']}/")["lines"]
    assert [(line["quantity"], line["amount"]) for line in lines] == [(3, 1800), (1, 200)]
    assert (desk.get("visits/")["results"], desk.table()["seats"], desk.dues(visits)) == ([], [], [0, 0, 0])


def test_6000_with_tax_stays_6000(desk):
    receipt = desk.sell(beer=12)
    assert (receipt["total"], receipt["taxes"]) == (6000, [{"rate": 10, "total": 6000, "tax": 545}])


def test_tax_is_rounded_down_once_per_rate(desk):
    # Line by line, the tax at 10% would be 45 + 63 = 108.
    assert desk.sell(beer=1, curry=1, onigiri=3)["taxes"] == [
        {"rate": 10, "total": 1200, "tax": 109},
        {"rate": 8, "total": 540, "tax": 40},
    ]


def test_change_comes_only_from_cash(desk, visit):
    receipt = desk.post(
        "checkouts/", visits=[visit], expected_total=1000, payments=paid(700, "qr") + paid(500)
    )
    assert receipt["change"] == 200
    assert desk.get(f"receipts/{receipt['receipt']}/")["payments"] == paid(700, "qr") + paid(300)


@pytest.mark.parametrize(
    ("expected_total", "payments", "refusal"),
    [
        (500, paid(1000), (409, "total_changed")),
        (1000, paid(999), (400, "underpaid")),
        (1000, [], (400, "underpaid")),
        (1000, paid(1001, "card"), (400, "overpaid")),
        (1000, paid(2000) + paid(-1000, "card"), (400, "invalid")),
        (1000, paid(1000, "chips"), (400, "invalid")),
    ],
)
def test_a_refused_checkout_takes_nothing_and_uses_no_number(desk, visit, expected_total, payments, refusal):
    assert (
        desk.refusal("checkouts/", visits=[visit], expected_total=expected_total, payments=payments)
        == refusal
    )
    assert desk.check_out(visit)["number"] == 1


def test_nobody_pays_twice_or_in_mid_game(desk, visit):
    bill = {"expected_total": 1000, "payments": paid(1000)}
    assert desk.refusal("checkouts/", visits=[visit, visit], **bill) == (400, "guest_twice")
    assert desk.refusal("checkouts/", visits=[], **bill) == (400, "invalid")
    game = desk.start([visit, desk.check_in(), desk.check_in()])
    assert desk.refusal("checkouts/", visits=[visit], **bill) == (409, "in_game")
    desk.post(f"games/{game}/void/", reason="no time")
    desk.check_out(visit)
    assert desk.refusal("checkouts/", visits=[visit], **bill) == (409, "guest_left")


def test_a_tab_keeps_the_name_price_and_rate_that_it_was_ordered_at(desk, manager, visit):
    manager.patch("menu/beer/", name="生ビール", price=650, tax_rate=8)
    receipt = desk.get(f"receipts/{desk.check_out(visit)['receipt']}/")
    assert receipt["lines"] == [
        {"name": "ビール", "unit_price": 500, "quantity": 2, "amount": 1000, "tax_rate": 10}
    ]


def test_a_cancelled_order_is_not_on_the_receipt(desk, visit):
    desk.post(f"visits/{visit}/lines/{desk.order(visit, 'onigiri')}/cancel/")
    receipt = desk.get(f"receipts/{desk.check_out(visit)['receipt']}/")
    assert ([line["name"] for line in receipt["lines"]], len(receipt["taxes"])) == (["ビール"], 1)


def test_the_page_refuses_a_bill_that_grew_while_it_was_open(desk, desk_pages, visit):
    desk.order(visit, "curry")
    page = desk_pages.post(f"/checkout/?visit={visit}", {"expected_total": 1000, "method": "card"}).text
    assert "The bill is now ¥1,700, not ¥1,000" in page
    assert desk.due(visit) == 1700


@pytest.mark.parametrize(
    ("received", "change"), [("", "¥0"), ("￥５，０００", "¥4,000"), ("2000円", "¥1,000")]
)
def test_the_page_takes_cash_as_typed(desk_pages, visit, received, change):
    form = {"expected_total": 1000, "method": "cash", "payments": received}
    assert f'id="change">{change}<' in desk_pages.post(f"/checkout/?visit={visit}", form, follow=True).text


def test_the_page_does_not_drop_typed_cash_when_card_is_pressed(desk, desk_pages, visit):
    form = {"expected_total": 1000, "method": "card", "payments": "400"}
    assert "Clear the cash received" in desk_pages.post(f"/checkout/?visit={visit}", form).text
    assert desk.due(visit) == 1000
