from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from parlor.accounts.invitations import invitation_link
from parlor.accounts.models import Role
from parlor.members import actions
from parlor.members.models import EDITABLE_FIELDS, Member
from parlor.web.forms import DateInput, RecordForm, refusals_on
from parlor.web.pages import PageRequest, page, paginate


class MemberForm(RecordForm[Member]):
    class Meta(RecordForm.Meta):
        model = Member
        fields = EDITABLE_FIELDS
        widgets = {"birth_date": DateInput, "notes": forms.Textarea({"rows": 3})}

    def __init__(self, request: PageRequest, member: Member | None = None) -> None:
        super().__init__(request.POST or None, instance=member)
        if not request.user.is_manager:
            del self.fields["ban_reason"]


@page(Role.DESK)
def member_list(request: PageRequest) -> HttpResponse:
    members = Member.objects.matching(request.GET.get("q", ""))
    return render(request, "members/list.html", {"members": paginate(request, members)})


@page(Role.DESK)
def register_member(request: PageRequest) -> HttpResponse:
    form = MemberForm(request)
    if form.is_valid():
        with refusals_on(form):
            member = actions.register_member(request.till, values=form.cleaned_data)
            messages.success(request, _("%(name)s is member no. %(number)d.") % vars(member))
            return redirect("member", member.pk)
    return render(request, "forms/page.html", {"form": form, "heading": _("New member")})


@page(Role.DESK)
def edit_member(request: PageRequest, pk: int) -> HttpResponse:
    member = get_object_or_404(Member, pk=pk)
    form = MemberForm(request, member)
    if form.is_valid():
        with refusals_on(form):
            actions.edit_member(request.till, member=member, values=form.cleaned_data)
            messages.success(request, _("Saved."))
            return redirect("member", pk)
    return render(request, "forms/page.html", {"form": form, "heading": _("Edit")})


@page(Role.DESK)
def member_invitation(request: PageRequest, pk: int) -> HttpResponse:
    member = get_object_or_404(Member, pk=pk)
    if request.method == "POST":
        actions.invite_member(request.till, member=member)
        return redirect("member-invitation", pk)
    link = invitation_link(request, member.account)
    return render(request, "members/invitation.html", {"member": member, "link": link})
