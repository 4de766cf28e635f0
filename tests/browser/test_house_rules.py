from playwright.sync_api import expect

from tests.browser.screen import SCREENSHOTS


def choose(screen, **taps):
    for group, words in taps.items():
        screen.tap(words, f"fieldset:has(> legend:text-is('{group}')):visible")


def test_a_game_is_scored_hand_by_hand(server, open_screen):
    server.fill()
    server.serve()
    api = server.api()
    api.open_day()
    visits = api.trio()
    api.start(visits)
    desk = open_screen("tablet", "desk")
    desk.tap("結果入力")
    desk.tap("1局ずつ記録")

    choose(desk, 和了者="いく", 放銃者="うみ", 翻数="3", 符="40", リーチ="いく")
    desk.sees("+6,000", "#preview")
    desk.tap("この局を記録")
    desk.sees("東2局", "#scoreboard")
    choose(desk, 局の結果="流局", テンパイ="あき", リーチ="あき")
    desk.sees("東3局 1本場", "#preview")
    desk.tap("この局を記録")
    desk.sees("供託1本", "#scoreboard")

    choose(desk, 局の結果="ツモ", 和了者="うみ", 翻数="6")
    desk.sees("+17,000", "#preview")
    desk.look("hands")
    desk.tap("この局を記録")
    desk.tap("1局戻す")
    desk.sees("東3局 1本場", "#scoreboard")
    desk.tap("フロア")
    desk.sees("東3局", "#table-1")
    desk.tap("局を記録")

    choose(desk, 和了者="あき", 放銃者="うみ", 翻数="役満")
    desk.sees("記録して半荘を終了", "#preview")
    desk.look("hands-ending")
    desk.tap("記録して半荘を終了")
    desk.sees("70,000")
    desk.look("hands-result")
    assert api.dues(visits) == [800, 600, 600]


def test_a_hand_is_judged_and_a_ruling_found(server, open_screen):
    server.fill()
    server.serve()
    desk = open_screen("tablet", "desk")
    desk.tap("裁定")
    with desk.page.expect_navigation():
        desk.page.get_by_label("ルール").select_option("sanma-nashi")
    with desk.page.expect_navigation():
        desk.page.get_by_label("ルール").select_option("kansai-classic")
    for tile in [
        "2p",
        "3p",
        "4p",
        "7p",
        "7p",
        "7p",
        "8p",
        "2s",
        "3s",
        "4s",
        "7s",
        "8s",
        "1z",
        "erase",
        "9s",
        "6p",
    ]:
        desk.page.locator(f"[data-tile='{tile}']").click()
    expect(desk.page.get_by_label("手牌")).to_have_value("2347778p234789s")
    desk.sees("和了できません", "#verdict")
    desk.sees("八筒", "#verdict")
    desk.fill("裁定を検索", "誤ロン")
    expect(desk.page.locator("#rulings")).not_to_contain_text("誤ポン")
    desk.sees("誤ロン", "#rulings")
    desk.look("referee-no-yaku")

    choose(desk, 状況="リーチ", 和了の形="ツモ")
    desk.tap("花ポッチ")
    desk.sees("待ちごとの打点", "#verdict")
    desk.fill("裁定を検索", "そんな反則はない")
    desk.sees("該当する裁定はありません", "#rulings")
    desk.look("referee-win")


def test_a_manager_makes_a_ruleset_and_posts_it(server, open_screen):
    server.fill()
    server.serve()
    manager = open_screen("desk", "manager")
    manager.tap("設定")
    manager.tap("ルール", ".tabs")
    manager.look("rules")
    manager.page.locator("a[href$='/yonma-gold/']").click()
    manager.tap("コピー")
    manager.fill("コピーの名前", "平日の四麻")
    manager.tap("保存")
    manager.tap("精算", "form.columns")
    manager.page.locator("[name='points.uma']").fill("1000 / -1000 / -2000")
    manager.sees("順位点 -2,000G", "#preview")
    manager.tap("このままでよい")
    manager.look("rule-editor")
    manager.tap("新しい版として保存")
    manager.sees("第2版")
    manager.tap("裁定と取り決め")
    manager.look("rule-wording")

    manager.tap("イベント", ".tabs")
    manager.tap("追加")
    manager.fill("名前", "平日フリー")
    manager.page.get_by_label("ルール").select_option(label="平日の四麻")
    manager.fill("ゲーム代（1半荘・1人）", "400")
    manager.tap("保存")
    manager.tap("平日フリー")
    manager.tap("ルールと料金の掲示物")
    guest = open_screen("phone")
    guest.page.goto(manager.page.url)
    guest.sees("1,000 / -1,000 / -2,000")
    guest.look("poster-yonma")
    guest.page.goto("/events/zanli/")
    guest.look("poster-zanli")
    guest.page.pdf(path=SCREENSHOTS / "poster-zanli.pdf", format="A4")
