"""A busy night on a desk screen, a second member of staff's screen and two table tablets."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.conftest import TOKYO

COUNT_CHIMES = """
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...when) {
        sessionStorage.tones = Number(sessionStorage.tones ?? 0) + 1;
        start.apply(this, when);
    };
"""


@pytest.fixture
def api(server):
    server.fill()
    server.serve()
    api = server.api()
    api.open_day()
    return api


def arrive(api, names, event="kansai-classic"):
    return [api.check_in(name, event=event) for name in names.split()]


def pair_tablet(manager, open_screen, table):
    manager.page.get_by_label("卓", exact=True).select_option(label=table)
    manager.tap("タブレットを追加")
    manager.look("settings-tablets")
    tablet = open_screen("tablet")
    tablet.page.goto(manager.page.get_by_label("招待リンク", exact=True).input_value())
    tablet.tap("この端末を登録")
    tablet.sees(table)
    return tablet


def test_a_saturday(api, open_screen):
    desk, manager = open_screen("desk", "desk"), open_screen("tablet", "manager")
    desk.page.add_init_script(COUNT_CHIMES)
    manager.tap("設定")
    manager.tap("タブレット")
    one, two = (pair_tablet(manager, open_screen, table) for table in ("1卓", "2卓"))
    manager.tap("フロア")

    # Three guests make a table. Two more sit down with a member of staff.
    first = arrive(api, "あき いく うみ")
    with desk.counting_taps(at_most=2):
        desk.tap("決定", "#suggestions")
        desk.tap("対局開始", "#table-1")
    second = arrive(api, "えり おと")
    desk.tap("2卓", ".tables")
    desk.tap("関西サンマクラシック")
    expect(desk.page.get_by_label("東家").locator("option:checked")).to_have_text("えり")
    desk.page.get_by_label("西家").select_option(label="desk")
    desk.tap("対局開始")
    desk.sees("本走", "#table-2")

    # The tablets call, order and give notice, while the desk is halfway through a note.
    desk.fill("申し送り", "氷が残りわずか")
    one.sees("1回戦")
    one.set_connected(False)
    one.tap("ラス半", "#seat-1")
    one.tap("もしラス", "#seat-2")
    with one.page.expect_navigation():
        one.set_connected(True)
    assert [seat["last_call"] for seat in api.table()["seats"]] == ["none", "last", "maybe"]
    one.tap("ご注文", "#seat-0")
    one.look("tablet-order")
    one.tap("カレー")
    two.tap("スタッフを呼ぶ")
    one.look("tablet")
    expect(one.page.locator("main")).not_to_contain_text("あき")
    arrive(api, "かな きく")
    desk.sees("1卓にラス半が入っています。次はかな様をご案内。", "#suggestions")
    desk.sees("2卓は本走中です。この半荘のあときく様と交代。", "#suggestions")
    desk.sees("1卓 カレー", "#queue")
    desk.sees("2", "#queue-badge")
    assert int(desk.page.evaluate("sessionStorage.tones")) > 0
    expect(desk.page.get_by_label("申し送り")).to_have_value("氷が残りわずか")
    desk.look("saturday-floor")
    desk.tap("追加", "#notes")
    manager.sees("氷が残りわずか", "#notes")
    for _ in range(2):
        with desk.counting_taps(at_most=2):
            desk.tap("決定", "#suggestions")
        desk.tap("対応済み", "#queue")
    two.sees("スタッフを呼ぶ")

    # Two staff on one table: both of their drinks count.
    manager.tap("うみ", ".tables")
    with desk.counting_taps(at_most=3):
        desk.tap("うみ", ".tables")
        desk.tap("ビール")
    manager.tap("コーヒー")
    desk.sees("¥700", "#tab")
    desk.tap("移動・休憩・代走")
    desk.look("move")
    desk.page.get_by_label("代走するスタッフ").select_option(label="manager")
    desk.tap("代走に入る")
    with desk.counting_taps(at_most=2):
        desk.tap("えり", ".tables")
        desk.tap("もしラス")

    # Table 1 sends its result. The desk saves it first, so the manager's screen is stale.
    one.tap("結果入力")
    one.press(5, 2, "000", "next", 4, 0, "000")
    one.sees("+47", "#preview")
    one.look("tablet-result")
    one.tap("フロントに送る")
    manager.tap("フロアに戻る")
    manager.tap("結果を確認", "#table-1")
    with desk.counting_taps(at_most=3):
        desk.tap("結果を確認", "#table-1")
        desk.look("confirm-result")
        desk.tap("保存して次の半荘へ")
    desk.sees("かな", "#table-1")
    desk.sees("2回戦", "#table-1")
    manager.tap("保存して次の半荘へ")
    manager.sees("この半荘の結果は入力済みです")
    assert api.dues(first) == [1500, 600, 1300]

    # The Wi-Fi drops while table 2's scores are being saved.
    with desk.counting_taps(at_most=3):
        desk.tap("結果入力", "#table-2")
        desk.press(4, 5, "000", "next", 3, 0, "000")
        desk.taps += 1  # "Next" on the keypad.
        desk.sees("保存して次の半荘へ", "#preview")
        desk.set_connected(False)
        desk.tap("保存して次の半荘へ")
    expect(desk.page.locator("#retrying")).to_be_visible()
    expect(desk.page.get_by_label("えり 点数")).to_have_value("45000")
    desk.look("offline")
    desk.set_connected(True)
    desk.sees("きく", "#table-2")
    assert api.dues(second) == [800, 600]

    with desk.counting_taps(at_most=3):
        desk.tap("いく", "#leaving")
        desk.tap("お会計 ¥600")
        desk.tap("現金")
    desk.sees("お会計完了")

    manager.tap("この半荘を訂正")
    manager.fill("東家 点数", "40000")
    manager.fill("南家 点数", "52000")
    manager.fill("理由", "東家と南家が逆")
    manager.sees("+47", "#preview")
    manager.look("correction")
    manager.tap("保存")
    manager.sees("追加のお会計: ¥200 (いく)")
    manager.look("corrected")
    manager.tap("対局")
    manager.look("game-sheet")
    manager.tap("紙の記録から入力")
    manager.look("from-paper")


def test_an_order_whose_answer_is_lost_counts_once(api, open_screen):
    (guest,) = arrive(api, "あき")
    desk, sent = open_screen("tablet", "desk"), []

    def lose_the_first_answer(route):
        sent.append(route.request.post_data)
        response = route.fetch()
        route.abort() if len(sent) == 1 else route.fulfill(response=response)

    desk.page.route("**/orders/", lose_the_first_answer)
    desk.tap("あき")
    desk.tap("ビール")
    desk.sees("¥500", "#tab")
    assert (len(sent), api.due(guest)) == (2, 500)


def test_a_payment_is_refused_beside_its_field_and_survives_a_dropped_connection(api, open_screen):
    (guest,) = arrive(api, "あき")
    api.order(guest, "beer")
    desk = open_screen("tablet", "desk")
    desk.tap("あき")
    desk.tap("お会計 ¥500")
    desk.press(4, "00")
    desk.tap("現金")
    desk.sees("¥100不足", ".errorlist")
    desk.press("clear", 1, "000")
    desk.set_connected(False)
    desk.tap("現金")
    expect(desk.page.locator("#retrying")).to_be_visible()
    desk.set_connected(True)
    desk.sees("¥500", "#change")


def test_a_double_tap_is_one_tap_and_typed_scores_survive_a_detour(api, open_screen):
    visits = arrive(api, "あき いく うみ")
    api.start(visits)
    for item in ("beer", "curry"):
        api.order(visits[0], item)
    desk = open_screen("tablet", "desk")
    desk.tap("あき", ".tables")
    desk.page.clock.set_fixed_time(
        datetime.now(TOKYO)
    )  # However slow the machine, the second tap is at once.
    box = desk.page.locator("#tab button").first.bounding_box()
    with desk.page.expect_navigation():
        desk.page.mouse.click(box["x"] + 10, box["y"] + 10)
    desk.page.mouse.click(box["x"] + 10, box["y"] + 10)
    desk.page.clock.set_system_time(datetime.now(TOKYO) + timedelta(seconds=1))
    desk.tap("対局中：結果入力へ")
    assert api.due(visits[0]) == 700

    desk.press(5, 2, "000")
    desk.tap("起家を変更")
    desk.tap("1つ回す")
    desk.sees("起家はいく様です")
    expect(desk.page.get_by_label("あき 点数")).to_have_value("52000")


def test_a_reservation_becomes_a_rental_and_staff_change_over(server, api, open_screen):
    api.post("till/pin/", pin="246810", password=server.passwords["manager"])
    api.post("rental-packs/", name="3時間パック", plan="by-the-table", minutes=180, price=4000)
    api.post("rental-rates/", name="学割", plan="by-the-table", price=1500, customer_class="student")
    now = datetime.now(TOKYO)
    soon = {"starts_at": now.isoformat(), "ends_at": (now + timedelta(hours=4)).isoformat()}
    api.post("reservations/", table=api.table(2)["id"], name="山本", **soon)
    desk = open_screen("tablet", "desk")
    desk.sees("予約", "#table-3")
    desk.tap("予約", "nav")
    desk.tap("予約を追加")
    desk.fill("名前", "川口")
    desk.page.get_by_label("卓", exact=True).select_option(label="3卓")
    desk.fill("開始", f"{now:%H:%M}")
    desk.fill("終了", f"{now + timedelta(hours=2):%H:%M}")
    desk.tap("保存")
    desk.sees("山本様のご予約があります")
    desk.look("reservation-clash")
    desk.page.get_by_label("卓", exact=True).select_option(label="4卓")
    desk.tap("保存")
    desk.look("reservations")

    desk.tap("ご来店", ".item:has-text('山本')")
    desk.page.get_by_label("お客様区分").select_option(label="学生")
    desk.fill("開始時刻", f"{now - timedelta(minutes=200):%H:%M}")
    desk.look("rental-start")
    desk.tap("貸卓を開始")
    desk.sees("¥4,750", "#table-3")
    desk.tap("山本", "#table-3")
    desk.tap("特殊牌セット")
    desk.look("rental-tab")
    desk.tap("貸卓の変更・終了")
    desk.tap("一時停止する")
    desk.sees("お得なパック料金を適用", "#working")
    desk.look("rental")
    desk.tap("貸卓を終了")
    desk.sees("¥5,050", "#tab")

    desk.tap("フロア")
    desk.tap("売り切れ")
    desk.tap("売り切れにする", "form:has-text('カレー')")
    desk.look("sold-out")
    desk.tap("desk")
    desk.tap("担当交代")
    desk.tap("manager")
    desk.press(2, 4, 6, 8, 1, 0)
    desk.look("switch-staff")
    desk.tap("交代する")
    desk.tap("設定")
    for tab, name in (("貸卓", "settings-rentals"), ("カレンダー", "settings-calendar")):
        desk.tap(tab, ".tabs")
        desk.look(name)
