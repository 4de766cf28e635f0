from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render

from parlor.accounts.models import Role
from parlor.members.models import Member
from parlor.web.pages import PageRequest, page, paginate
from tables.scores.balances import balances, statement


@page(Role.MEMBER)
def my_chips(request: PageRequest) -> HttpResponse:
    return _chips_page(request, get_object_or_404(Member, account=request.user))


@page(Role.DESK)
def member_chips(request: PageRequest, pk: int) -> HttpResponse:
    return _chips_page(request, get_object_or_404(Member, pk=pk))


def _chips_page(request: PageRequest, member: Member) -> HttpResponse:
    context = {
        "member": member,
        "balances": balances(member),
        "entries": paginate(request, statement(member)),
    }
    return render(request, "members/chips.html", context)
