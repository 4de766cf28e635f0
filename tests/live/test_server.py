"""Real processes: the server, its background thread and, when Redis is set, a Celery worker."""

import re
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.api import SCORES, paid
from tests.running_shop import RunningShop, free_port, wait_for


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    with RunningShop(tmp_path_factory.mktemp("shop")) as shop:
        shop.fill(days=3)
        shop.start_worker_if_scaled()
        shop.serve()
        yield shop


@pytest.fixture(scope="module")
def api(shop):
    return shop.api()


@pytest.fixture
def day(api):
    day = api.open_day()
    yield day
    api.post(f"days/{day}/close/", counted=0)


def at_once(request, times=12):
    with ThreadPoolExecutor(times) as pool:
        return list(pool.map(lambda _: request(), range(times)))


def test_the_demo_has_closed_days_whose_pdfs_are_made_on_demand(shop, api):
    oldest = api.get("days/")["results"][-1]["id"]
    assert api.get(f"days/{oldest}/report/")["games"] > 0
    assert api.pdf(f"days/{oldest}/report/pdf/")
    assert "already has a shop" in shop.run("demo").stderr


@pytest.mark.usefixtures("day")
def test_a_task_makes_the_receipt(shop, api):
    assert api.pdf(f"receipts/{api.sell(beer=1)['receipt']}/pdf/")
    if shop.env.get("REDIS_URL"):
        wait_for(lambda: re.search(r"render_document\S+ succeeded", shop.log("worker")), "the worker's log")


@pytest.mark.usefixtures("day")
def test_tills_that_sell_at_once_get_their_own_numbers(api):
    numbers = sorted(receipt["number"] for receipt in at_once(lambda: api.sell(beer=1)))
    assert numbers == list(range(numbers[0], numbers[0] + 12))


@pytest.mark.usefixtures("day")
def test_requests_that_race_are_done_once(shop, api):
    visits = api.trio()
    game = api.start(visits)
    at_once(lambda: api.request("POST", f"visits/{visits[0]}/orders/", {"item": "beer"}, key="one beer"))
    settled = at_once(
        lambda: api.request("POST", f"games/{game}/settle/", {"scores": SCORES["kansai-classic"]})
    )
    bill = {"visits": visits, "expected_total": 2500, "payments": paid(2500)}
    checked_out = at_once(lambda: api.request("POST", "checkouts/", bill))
    assert sorted(response.status_code for response in settled) == [200] + [409] * 11
    assert sorted(response.status_code for response in checked_out) == [201] + [409] * 11
    shop.manage("verify")


@pytest.mark.usefixtures("day")
def test_a_sale_its_key_and_its_pdf_survive_a_power_cut(shop, api):
    sale = {"lines": [{"item": "beer"}], "payments": paid(500)}
    first = api.request("POST", "sales/", sale, key="before the cut").json()
    shop.pull_the_plug()
    shop.serve()
    assert api.request("POST", "sales/", sale, key="before the cut").json() == first
    assert api.pdf(f"receipts/{first['receipt']}/pdf/")


def test_a_second_server_does_not_share_the_port(shop):
    assert "Cannot listen" in shop.run("serve", "--port", str(shop.port)).stderr


def test_a_first_start_is_private_and_sells_even_with_redis_down(tmp_path):
    with RunningShop(tmp_path, REDIS_URL=f"redis://127.0.0.1:{free_port()}") as shop:
        assert "There is no shop" in shop.run("verify").stderr
        shop.serve()
        assert f"{shop.url}/setup/" in shop.log("server")
        assert "HOST=0.0.0.0" in shop.log("server")
        assert stat.S_IMODE((tmp_path / "data" / "secret-key").stat().st_mode) == 0o600
        assert "URLconf" not in shop.http.get("/no-such/").text
        shop.fill()
        api = shop.api()
        api.open_day()
        assert api.pdf(f"receipts/{api.sell(beer=1)['receipt']}/pdf/")
