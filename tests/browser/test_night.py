import re

from playwright.sync_api import expect


def check_in(desk, event, *, walk_in=None, search=None, member=None):
    desk.tap("入店受付")
    desk.tap(event)
    if walk_in:
        desk.fill("お名前（ニックネーム可）", walk_in)
        desk.tap("この名前で受付")
    else:
        desk.fill("会員を検索", search)
        expect(desk.page.locator("#matches button")).to_have_count(1)
        desk.tap(member, "#matches")
    if desk.page.get_by_text("身分証確認済み").count():  # The sample shop's past nights decide who is new.
        desk.tap("フロアに戻る")
    desk.sees(walk_in or member, "#waiting")


def test_a_night_as_desk_manager_and_member(server, open_screen):
    server.fill(days=8)
    server.serve()
    desk, other = open_screen("tablet", "desk"), open_screen("desk", "manager")

    desk.press(3, 0, "000")
    desk.look("open-day")
    desk.tap("営業開始")
    other.sees("お待ちのお客様はいません")

    check_in(desk, "ザンリーグ", search="ｻﾄｳ ｹﾝ", member="佐藤 健")
    check_in(desk, "ザンリーグ", search="髙橋美咲", member="髙橋 美咲")
    check_in(desk, "ザンリーグ", walk_in="たけ")
    for name in ("𠮷田", "まっつん", "ナベ", "しげ"):
        check_in(desk, "関西サンマクラシック", walk_in=name)
    desk.tap("入店受付")
    desk.look("check-in")
    desk.tap("フロア")

    for table, event, first in (("1卓", "ザンリーグ", "佐藤 健"), ("2卓", "関西サンマクラシック", "𠮷田")):
        desk.tap(table, ".tables")
        desk.tap(event)
        expect(desk.page.get_by_label("東家").locator("option:checked")).to_have_text(first)
        desk.look("seating")
        desk.tap("対局開始")
    other.sees("1回戦", "#table-2")

    desk.tap("佐藤 健", ".tables")
    desk.tap("ザンリーグ打ち放題")
    desk.tap("ウーロン茶")
    desk.tap("カレー")
    desk.tap("取消", "#tab tr:has-text('カレー')")
    desk.tap("ビール")
    desk.sees("¥3,500", "#tab")
    desk.look("guest")
    desk.tap("もしラス")
    desk.tap("ナベ", ".tables")
    desk.tap("ラス半")
    other.sees("ラス半", "#table-2")
    other.look("floor")

    # Zanli: two scores on the keypad, and the chips as stacks.
    desk.tap("結果入力", "#table-1")
    desk.look("score-sheet-empty")
    desk.press(7, 2, "000", "next", 5, 1, "000")
    desk.sees("27,000", "#preview")
    desk.tap("手持ち枚数")
    for name, stack in (("佐藤 健", "45"), ("髙橋 美咲", "29"), ("たけ", "16")):
        desk.fill(f"{name} 手持ち", stack)
    desk.sees("祝儀 +3", "#preview")
    desk.sees("順位チップ +12", "#preview")
    desk.look("score-sheet-zanli")
    desk.tap("保存して次の半荘へ")
    desk.sees("2回戦", "#table-1")

    # Classic: a miscount, then the last call leaves and the next in line sits down.
    desk.tap("結果入力", "#table-2")
    for name, score in (("𠮷田", "５２，０００"), ("まっつん", "40000"), ("ナベ", "14000")):
        desk.fill(f"{name} 点数", score)
    desk.sees("1,000点多くなっています", "#preview")
    desk.look("score-sheet-miscount")
    desk.fill("ナベ 点数", "13000")
    desk.sees("+47", "#preview")
    desk.look("score-sheet-classic")
    desk.tap("保存して次の半荘へ")
    expect(desk.page.get_by_label("西家").locator("option:checked")).to_have_text("しげ")
    desk.tap("対局開始", "#seating")

    desk.tap("ナベ", "#leaving")
    desk.tap("お会計 ¥600")
    desk.press(1, "000")
    desk.sees("¥400", "output")
    desk.tap("現金")
    desk.sees("¥400", "#change")
    desk.tap("フロアに戻る")

    # A busy moment: only the winner. Then the other table's game is called off.
    desk.tap("結果入力", "#table-2")
    desk.tap("しげ", "section:has-text('お急ぎなら')")
    desk.sees("点数未入力の半荘が1件")
    desk.tap("結果入力", "#table-1")
    desk.tap("この半荘を取り消す")
    desk.fill("理由", "卓の故障")
    desk.look("void")
    desk.tap("この半荘を取り消す")
    desk.sees("卓の故障")
    desk.tap("対局")
    desk.look("games")
    desk.tap("2卓 · 1回戦")
    desk.look("game-result")
    desk.tap("フロアに戻る")
    desk.look("floor-between-games")

    desk.tap("店頭販売")
    for item in ("おにぎり", "おにぎり", "ビール"):
        desk.tap("＋", f"tr:has-text('{item}')")
    desk.sees("¥860", "#total")
    desk.look("counter-sale")
    desk.tap("QR決済")
    desk.sees("※は軽減税率対象です")
    desk.look("receipt")

    for payer, others, total, method in (
        ("佐藤 健", ["髙橋 美咲", "たけ"], "¥6,500", "カード"),
        ("𠮷田", ["まっつん", "しげ"], "¥3,400", "現金"),
    ):
        desk.tap("フロア")
        desk.tap(payer, ".tables")
        desk.tap("お会計 ¥")
        for name in others:
            with desk.page.expect_navigation():
                desk.tap(name)
        desk.sees(total, "#total")
        desk.look("checkout")
        desk.tap(method)
        desk.sees("お会計完了")
    desk.tap("会計履歴")
    desk.look("receipts")

    other.tap("レジ締め")
    other.press(3, 3, 9, "00")
    other.sees("-¥100", "output")
    other.look("close-day")
    other.tap("レジ締め", "form[data-keypad]")
    other.sees("¥11,360")
    other.look("report")
    pdf = other.page.get_by_text("PDFを開く").get_attribute("href")
    assert server.api().pdf(f"{pdf[1:-4]}report/pdf/") == other.page.request.get(pdf).body()
    other.tap("日報")
    other.look("reports")

    member = open_screen("phone", "member")
    member.sees("チップ +15", ".item >> nth=0")
    member.look("member")
    server.manage("verify")


def test_a_new_shop_is_set_up_and_lets_its_people_in(server, open_screen):
    server.serve()
    manager = open_screen("desk")
    link = re.search(r"http://\S+/setup/\S+", server.log("server"))[0]
    manager.page.goto(link)
    manager.look("setup")
    for label, text in {
        "店名": "雀荘 ひがし",
        "卓数": "６",
        "店長のログインID": "Tencho",
        "新しいパスワード": "pin-zu 123 sou",
        "パスワード（確認）": "pin-zu 123 sou",
    }.items():
        manager.fill(label, text)
    manager.tap("この内容で始める")
    manager.sees("営業開始")
    assert manager.page.request.get(link).status == 404

    manager.tap("設定")
    manager.look("settings-shop")
    manager.tap("イベント", ".tabs")
    manager.look("settings-events")
    manager.tap("ザンリーグ")
    manager.tap("火")
    manager.fill("入店料", "¥1,200")
    manager.look("settings-event")
    manager.tap("保存")
    manager.sees("月 · 火")
    manager.sees("入店料 ¥1,200")
    for section in ("打ち放題", "メニュー", "卓", "スタッフ"):
        manager.tap(section, ".tabs")
        manager.look(f"settings-{manager.page.url.split('/')[-2]}")

    manager.tap("会員")
    manager.tap("会員登録")
    manager.fill("名前", "東 花子")
    manager.tap("保存")
    manager.tap("スマホ用ログイン")
    manager.tap("招待リンクを発行")
    manager.look("invitation")
    phone = open_screen("phone")
    phone.page.goto(manager.page.get_by_label("招待リンク", exact=True).input_value())
    phone.fill("新しいパスワード", "haku hatsu chun")
    phone.fill("パスワード（確認）", "haku hatsu chun")
    phone.look("accept-invitation")
    phone.tap("保存してログイン")
    phone.sees("東 花子")
    manager.tap("会員")
    manager.look("members")


def test_english_dark_and_a_lost_server(server, open_screen):
    server.fill()
    server.serve()
    api = server.api()
    api.open_day()
    visits = api.trio()
    api.play(visits, "zanli")
    api.start(visits, "zanli")
    api.buy_pass(visits[0])
    api.post(f"visits/{visits[0]}/last-call/", state="maybe")
    screen = open_screen("tablet")
    screen.page.goto("/")
    screen.look("sign-in")
    screen.sign_in("manager", server.passwords["manager"])
    screen.page.emulate_media(color_scheme="dark")
    screen.tap("manager")
    screen.tap("English")
    screen.sees("Game 2", "#table-1")
    screen.look("floor-english")

    server.pull_the_plug()
    expect(screen.page.locator("#offline")).to_be_visible()
    server.serve()
    expect(screen.page.locator("#offline")).to_be_hidden()

    screen.tap("Enter the result")
    screen.page.keyboard.type("95000\n-8000\n")
    screen.sees("went bust", "#preview")
    screen.tap("うみ", "fieldset:has-text('went bust')")
    screen.sees("Bust prize +2", "#preview")
    screen.look("score-sheet-english")
