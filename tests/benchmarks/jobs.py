"""Every action and screen once, through each interface, at one table of a busy floor."""

import re

from tests.api import SCORES, paid


def through_the_api(timed, api, table, member):
    timed.get("find a member", "members/?q=たなか")
    timed.post("register a member", "members/", name="新規")
    visits = [
        timed.post("check in", "visits/", member=member, event="zanli")["id"],
        api.check_in(),
        api.check_in(),
    ]
    guest = f"visits/{visits[0]}"
    seating = {"event": "kansai-classic", "visits": visits}
    timed.post("seat guests", f"tables/{table}/seats/", **seating)
    game = timed.post("start a game", "games/", table=table, **seating)["id"]
    line = timed.post("order", f"{guest}/orders/", item="beer")["id"]
    timed.post("cancel an order", f"{guest}/lines/{line}/cancel/")
    timed.post("sell a pass", f"visits/{visits[1]}/passes/", **{"pass": "zanli-unlimited"})
    timed.post("last call", f"{guest}/last-call/", state="last")
    timed.get("show a tab", f"{guest}/")
    etag = timed.get("show the floor", "tables/").headers["ETag"]
    timed.get("poll the floor", "tables/", {"If-None-Match": etag})
    sheet = {"scores": SCORES["kansai-classic"], "chips": [3, -1, -2]}
    timed.post("preview a settlement", f"games/{game}/preview/", **sheet)
    timed.post("settle a game", f"games/{game}/settle/", **sheet)
    game = api.post("games/", table=table, **seating)["id"]
    timed.post("record a hand", f"games/{game}/hands/", outcome="exhaustive_draw", tenpai=[0])
    timed.post("undo a hand", f"games/{game}/hands/undo/")
    timed.post("name the winner", f"games/{game}/end/", winner=1)
    timed.post("void a game", f"games/{game}/void/", reason="miscount")
    due = sum(api.dues(visits))
    receipt = timed.post(
        "check out three", "checkouts/", visits=visits, expected_total=due, payments=paid(10000)
    )
    timed.get("show a receipt", f"receipts/{receipt['receipt']}/")
    lines = [{"item": item} for item in ("beer", "oolong-tea", "curry", "cup-noodles")]
    timed.post("counter sale", "sales/", lines=lines, payments=paid(1700))
    timed.get("a member's chips", f"members/{member}/balances/")
    timed.get("list games", "games/")
    timed.get("live report", f"days/{api.get('days/current/')['id']}/report/")


def through_pages(timed, api, table, member):
    # Forms name events, passes and menu items by id, which a new sample shop gives out from 1.
    timed.get("find a member", "/check-in/?q=たなか")
    timed.post("register a member", "/members/new/", {"name": "新規"})
    timed.post("check in", "/check-in/", {"member": member, "event": 2})
    visits = [api.get("visits/")["results"][0]["id"], api.check_in(), api.check_in()]
    guest = f"/visits/{visits[0]}"
    seating = {"event": 1} | {f"seat-{seat}": visit for seat, visit in enumerate(visits)}
    timed.post("seat guests", f"/tables/{table}/", seating)
    timed.post("start a game", f"/tables/{table}/", seating | {"start": ""})
    game = api.table()["game"]["id"]
    timed.post("order", f"{guest}/orders/", {"item": 3})
    timed.post("cancel an order", f"{guest}/lines/{api.get(guest[1:] + '/')['lines'][-1]['id']}/cancel/")
    timed.post("sell a pass", f"/visits/{visits[1]}/passes/1/")
    timed.post("last call", f"{guest}/last-call/", {"state": "last"})
    timed.get("show a tab", f"{guest}/")
    poll = re.search(r'hx-get="(/floor/\S+)"', timed.get("show the floor", "/floor/").text)[1]
    timed.get("poll the floor", poll, headers={"HX-Request": "true"})
    sheet = {"chips_as": "bonus", f"score-{visits[0]}": 52000, f"score-{visits[1]}": 40000}
    timed.get("show the score sheet", f"/games/{game}/")
    timed.get("preview a settlement", f"/games/{game}/preview/", query=sheet)
    timed.post("settle a game", f"/games/{game}/", sheet)
    timed.post("settle and start the next", f"/games/{api.start(visits)}/", sheet | {"next": ""})
    game = api.table()["game"]["id"]
    draw = {"number": 1, "outcome": "exhaustive_draw", "tenpai": visits[0]}
    timed.post("record a hand", f"/games/{game}/hands/", draw)
    timed.get("show the hands", f"/games/{game}/hands/")
    timed.post("undo a hand", f"/games/{game}/hands/1/undo/")
    timed.post("name the winner", f"/games/{game}/end/", {"visit": visits[1]})
    timed.post("void a game", f"/games/{game}/void/", {"reason": "miscount"})
    bill = "/checkout/?" + "&".join(f"visit={visit}" for visit in visits)
    timed.get("show a bill", bill)
    receipt = timed.post("check out three", bill, {"expected_total": sum(api.dues(visits)), "method": "cash"})
    timed.get("show a receipt", receipt)
    basket = {f"item-{item}": 1 for item in (1, 3, 4, 5)}
    timed.post("counter sale", "/counter/", basket | {"expected_total": 1700, "method": "cash"})
    timed.get("a member's chips", f"/members/{member}/")
    timed.get("list games", "/games/")
    timed.get("live report", f"/days/{api.get('days/current/')['id']}/")


def keep_the_floor(timed_api, timed_pages, api, tablet, table):
    """A rental, the line, a tablet, a move and a correction."""
    rental = timed_api.post("start a rental", "rentals/", table=table, name="セット", guests=4)
    timed_api.get("show a rental", f"rentals/{rental['id']}/")
    timed_pages.get("show a rental", f"/rentals/{rental['id']}/")
    timed_api.post("end a rental", f"rentals/{rental['id']}/end/")
    timed_pages.post(
        "start a rental", "/rentals/new/", {"table": table, "name": "セット", "guests": 4, "plan": 1}
    )
    timed_pages.post("end a rental", f"/rentals/{api.table()['rental']}/", {"end": ""})
    timed_api.get("show reservations", "reservations/")
    timed_pages.get("show reservations", "/reservations/")

    visits = api.trio(event="kansai-classic")
    suggestion = timed_api.get("suggest what is next", "suggestions/").json()["results"][0]["id"]
    timed_api.post("accept a suggestion", "suggestions/accept/", id=suggestion)
    timed_api.post("undo", "undo/")
    timed_pages.post("accept a suggestion", f"/suggestions/{suggestion}/")
    timed_pages.post("undo", f"/undo/{api.get('undo/')['id']}/")
    game = api.play(visits)
    timed_api.post("swap two guests", f"visits/{visits[0]}/swap/", other=visits[1])
    timed_pages.post(
        "swap two guests", f"/visits/{visits[0]}/move/", {"do": "swap", "other": f"{visits[1]}@{table}"}
    )
    request = tablet.post("order from a tablet", "tablet/orders/", visit=visits[0], item="beer")
    timed_api.post("mark it served", f"queue/{request['id']}/served/")
    timed_pages.post("mark it served", f"/queue/{request['id']}/served/")
    timed_api.post("correct a game", f"games/{game}/correct/", reason="miscount", winner=1)
    players = {f"player-{seat}": visit for seat, visit in enumerate(visits)}
    correction = {"chips_as": "bonus", "score-0": 52000, "score-1": 40000, "reason": "miscount"}
    timed_pages.post("correct a game", f"/games/{game}/correct/", players | correction)
    api.check_out(
        *(visit["id"] for visit in api.get("visits/")["results"] if visit["table"] in (None, table))
    )


def use_the_rules(timed_api, timed_pages):
    claim = {"ruleset": "zanli", "concealed": "2347778p234789s", "win_tile": "9p", "flags": ["riichi"]}
    claim |= {"seat_wind": "south", "round_wind": "east"}
    timed_api.post("judge a hand", "rules/judge/", tsumo=False, **claim)
    as_htmx = {"HX-Request": "true", "HX-Target": "verdict"}
    timed_pages.get("judge a hand", "/referee/", query=claim | {"win": "ron"}, headers=as_htmx)
    timed_api.get("show a ruleset", "rulesets/sanma-kita/settings/")
    timed_pages.get("show a ruleset", "/settings/rules/sanma-kita/")
    timed_api.post("save a ruleset", "rulesets/sanma-kita/changes/", changes={"points.uma": [0, -20]})
    timed_api.get("show a poster", "rulesets/kansai-classic/payments/")
    timed_pages.get("show a poster", "/events/kansai-classic/")


def turn_the_day(timed_api, timed_pages, api):
    timed_api.post("close the day", f"days/{api.get('days/current/')['id']}/close/", counted=0)
    day = timed_api.post("open the day", "days/", float=0)["id"]
    api.sell(beer=1)
    timed_pages.post("close the day", f"/days/{day}/close/", {"counted": 0})
    timed_pages.post("open the day", "/days/open/", {"opening_cash": 0})
    api.sell(beer=1)
