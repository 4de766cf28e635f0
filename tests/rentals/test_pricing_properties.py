from datetime import datetime, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from tables.rentals.pricing import Price, Terms, price_time
from tests.conftest import TOKYO

START = datetime(2027, 1, 8, 17, 7, tzinfo=TOKYO)
PACKS = st.lists(
    st.builds(Price, name=st.just("pack"), price=st.integers(0, 9000), minutes=st.integers(30, 400)),
    max_size=3,
)
TERMS = st.builds(
    Terms,
    per_person=st.just(False),
    step=st.sampled_from([10, 15, 30, 60]),
    grace=st.integers(0, 10),
    minimum=st.sampled_from([0, 60]),
    day_change_hour=st.just(5),
    rates=st.lists(
        st.builds(Price, name=st.just("rate"), price=st.integers(1, 50).map(lambda n: 60 * n)),
        min_size=1,
        max_size=1,
    ),
    packs=PACKS,
)
seeded = settings(derandomize=True, max_examples=150, deadline=None)


def total(terms, timeline, minutes):
    headcounts = [(START + timedelta(minutes=at), people) for at, people in timeline]
    return sum(line.amount for line in price_time(terms, headcounts, START + timedelta(minutes=minutes)))


@seeded
@given(TERMS, st.integers(0, 700), st.integers(0, 90))
def test_staying_longer_never_costs_less_and_a_pack_never_costs_more(terms, minutes, longer):
    price = total(terms, [(0, 4)], minutes)
    assert price <= total(terms, [(0, 4)], minutes + longer)
    steps = -(-max(minutes - terms.grace, terms.minimum) // terms.step)
    by_the_step = total(terms.model_copy(update={"packs": []}), [(0, 4)], minutes)
    assert price <= by_the_step == steps * terms.step * terms.rates[0].price // 60


@seeded
@given(TERMS, st.integers(0, 300), st.integers(1, 200), st.integers(0, 300), st.integers(1, 6))
def test_a_pause_is_free_and_each_person_pays_what_a_table_would(terms, before, pause, after, people):
    paused = [(0, people), (before, 0), (before + pause, people)]
    each = terms.model_copy(update={"per_person": True})
    assert total(each, paused, before + pause + after) == people * total(terms, [(0, 1)], before + after)
