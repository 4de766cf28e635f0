"""Every address, tried by everyone. One that is not listed here must be for the front desk."""

import re

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver

from tests.api import Api
from tests.conftest import api_as, pages_as

ROLES = ["tablet", "member", "desk", "manager"]
PUBLIC = r"healthz|sign-(in|out)/|language/|(setup|invitations|events|pair)/.*|api/v1/schema/"
FOR_TABLETS_ONLY = r"(api/v1/)?tablet/.*"
FOR_ANYONE_SIGNED_IN = r"|password/"
FOR_MEMBERS = r"me/|password/.*|api/v1/members/me/|api/v1/rules/.*"
FOR_MANAGERS = "|".join(
    [
        r"\w+ (settings/.*|days/(0/.*)?|visits/0/passes/0/backdate/|visits/0/lines/0/waive/)",
        r"\w+ api/v1/(shop/|staff/.*|tablets/.*|days/0/(close|report).*)",
        r"POST api/v1/(visits/0/passes/backdate/|visits/0/lines/0/waive/|rulesets/0/changes/)",
        r"(POST|PATCH) api/v1/(menu|events|passes|tables|rulesets|calendar)/(0/)?",
        r"(POST|PATCH) api/v1/(equipment|rental-\w+|customer-classes)/(0/)?",
    ]
)


def addresses(patterns=None, prefix=""):
    for entry in patterns or get_resolver().url_patterns:
        address = prefix + re.sub(r"\(\?P<.*?\)|<.*?>", "0", str(entry.pattern)).strip("^$")
        if isinstance(entry, URLResolver):
            yield from addresses(entry.url_patterns, address)
        elif not re.fullmatch(PUBLIC, address):
            for method in set(getattr(entry.callback, "actions", ["get", "post"])) - {"head"}:
                yield method.upper(), address


def least_role(method, address):
    if re.fullmatch(FOR_MANAGERS, f"{method} {address}"):
        return "manager"
    if re.fullmatch(FOR_ANYONE_SIGNED_IN, address):
        return "tablet"
    return "member" if re.fullmatch(FOR_MEMBERS, address) else "desk"


@pytest.mark.parametrize("role", ROLES)
def test_each_role_gets_in_where_it_should_and_nowhere_else(manager, role):
    username = manager.post("tablets/", table=manager.table()["id"])["username"] if role == "tablet" else role
    api, pages = api_as(username), pages_as(username)
    for method, address in list(addresses()):
        if address.startswith("api/"):
            status = api.request(method, address.removeprefix("api/v1/")).status_code
        else:
            status = pages.generic(method, f"/{address}").status_code
        is_allowed = ROLES.index(role) >= ROLES.index(least_role(method, address))
        if re.fullmatch(FOR_TABLETS_ONLY, address):
            is_allowed = role == "tablet"
        assert status == 405 or (status != 403) == is_allowed, (method, address, status)


@pytest.mark.usefixtures("shop")
def test_a_stranger_gets_in_nowhere(client):
    for method, address in list(addresses()):
        response = client.generic(method, f"/{address}")
        if address.startswith("api/"):
            assert (response.status_code, response.json()["error"]) == (401, "not_authenticated")
        else:
            assert response.status_code == 405 or response.url.startswith("/sign-in/"), address


def test_a_member_sees_only_their_own_scores(desk):
    member = api_as("member")
    own, other = member.get("members/me/")["id"], desk.post("members/", name="他人")["id"]
    for part in ("balances", "statement"):
        assert member.get(f"members/{own}/{part}/")["results"] == []
        assert member.request("GET", f"members/{other}/{part}/").status_code == 403


def test_a_made_up_token_is_refused(desk):
    assert Api(desk.send, "made-up").request("GET", "tables/").status_code == 401


def test_a_form_from_another_site_is_refused(desk_pages, desk):
    strict = Client(enforce_csrf_checks=True)
    strict.cookies = desk_pages.cookies
    assert strict.post("/days/open/", {"opening_cash": 0}).status_code == 403
    assert desk.get("days/")["results"] == []
