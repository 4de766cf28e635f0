"""The API as tests use it, whether in this process or over a socket."""

import time
import uuid


class Api:
    """`send(method, url, json, headers)` returns a response with `status_code`, `content` and `json()`."""

    def __init__(self, send, token):
        self.send, self.token = send, token

    def request(self, method, path, body=None, key=None, headers=None):
        headers = {"Authorization": f"Bearer {self.token}", "Accept-Language": "en", **(headers or {})}
        if method != "GET":
            headers["Idempotency-Key"] = key or str(uuid.uuid4())
        return self.send(method, f"/api/v1/{path}", json=body, headers=headers)

    def succeed(self, method, path, body=None):
        response = self.request(method, path, body)
        assert response.status_code in (200, 201), response.content.decode()
        return response.json()

    def get(self, path):
        return self.succeed("GET", path)

    def post(self, path, /, **body):
        return self.succeed("POST", path, body)

    def patch(self, path, /, **body):
        return self.succeed("PATCH", path, body)

    def refusal(self, path, /, **body):
        response = self.request("POST", path, body)
        return response.status_code, response.json().get("error")

    def pdf(self, path):
        for _ in range(400):
            response = self.request("GET", path)
            if response.status_code != 202:
                assert response.content.startswith(b"%PDF")
                return response.content
            time.sleep(0.05)
        raise AssertionError(f"{path} was never made")

    # A night's steps, in the sample shop.

    def open_day(self, cash=30000):
        return self.post("days/", float=cash)["id"]

    def check_in(self, name="ゲスト", **more):
        return self.post("visits/", name=name, **more)["id"]

    def trio(self, **more):
        return [self.check_in(name, **more) for name in ("あき", "いく", "うみ")]

    def table(self, index=0):
        return self.get("tables/")["results"][index]

    def start(self, visits, event="kansai-classic", table=0):
        return self.post("games/", table=self.table(table)["id"], event=event, visits=visits)["id"]

    def play(self, visits, event="kansai-classic", table=0):
        """A whole game, which the first seat wins."""
        game = self.start(visits, event, table)
        self.post(f"games/{game}/settle/", scores=SCORES[event])
        return game

    def seated(self, table=0):
        return [seat["visit"] for seat in self.table(table)["seats"]]

    def seat(self, visits, event="kansai-classic", table=0):
        self.post(f"tables/{self.table(table)['id']}/seats/", event=event, visits=visits)

    def staff_id(self, username="desk"):
        return next(each["id"] for each in self.get("till/staff/")["results"] if each["username"] == username)

    def chips(self, *members):
        balances = [self.get(f"members/{member}/balances/")["results"] for member in members]
        return [sum(row["chips"] for row in rows) for rows in balances]

    def order(self, visit, item, quantity=1):
        return self.post(f"visits/{visit}/orders/", item=item, quantity=quantity)["id"]

    def buy_pass(self, visit, code="zanli-unlimited"):
        return self.post(f"visits/{visit}/passes/", **{"pass": code})["id"]

    def due(self, visit):
        return self.get(f"visits/{visit}/")["due"]

    def dues(self, visits):
        return [self.due(visit) for visit in visits]

    def check_out(self, *visits, method="cash"):
        total = sum(self.dues(visits))
        return self.post("checkouts/", visits=visits, expected_total=total, payments=paid(total, method))

    def sell(self, handed=10000, **quantities):
        lines = [{"item": item, "quantity": quantity} for item, quantity in quantities.items()]
        return self.post("sales/", lines=lines, payments=paid(handed))


SCORES = {"kansai-classic": [52000, 40000, 13000], "zanli": [72000, 51000, 27000]}


def paid(amount, method="cash"):
    return [{"method": method, "amount": amount}]
