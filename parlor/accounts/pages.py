from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.views import LoginView, PasswordChangeView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from parlor.accounts import actions
from parlor.accounts.forms import NewPasswordForm, SignInForm, StaffForm
from parlor.accounts.invitations import invitation_link, invited_account
from parlor.accounts.models import Role, User
from parlor.actions.till import open_till
from parlor.shop.models import Shop
from parlor.web.forms import refusals_on
from parlor.web.pages import PageRequest, page

HOME_PAGES: dict[str, str] = {Role.TABLET: "tablet", Role.MEMBER: "my-chips"}

sign_in = LoginView.as_view(
    template_name="accounts/sign_in.html", form_class=SignInForm, extra_context={"shop": Shop.objects.first}
)
change_password = PasswordChangeView.as_view(
    template_name="accounts/change_password.html", success_url=reverse_lazy("password-changed")
)


def sign_in_as(request: HttpRequest, account: User) -> HttpResponse:
    login(request, account, backend="django.contrib.auth.backends.ModelBackend")
    return redirect("home")


@page(Role.TABLET)
def home(request: PageRequest) -> HttpResponse:
    return redirect(HOME_PAGES.get(request.user.role, "floor"))


@page(Role.MEMBER)
def password_changed(request: PageRequest) -> HttpResponse:
    messages.success(request, _("Your password has been changed."))
    return redirect("home")


@never_cache
def accept_invitation(request: HttpRequest, pk: int, token: str) -> HttpResponse:
    account = invited_account(pk, token)
    if account is None or account.role == Role.TABLET:
        return render(request, "accounts/link_expired.html", status=404)
    form = NewPasswordForm(request.POST or None)
    if form.is_valid():
        with open_till(account) as till:
            actions.choose_password(till, password=form.cleaned_data["password"])
        return sign_in_as(request, account)
    return render(request, "accounts/accept_invitation.html", {"form": form, "account": account})


@page(Role.MANAGER)
def staff_list(request: PageRequest) -> HttpResponse:
    return render(request, "settings/staff_list.html", {"rows": User.staff()})


@page(Role.MANAGER)
def edit_staff(request: PageRequest, pk: int | None = None) -> HttpResponse:
    account = get_object_or_404(User.staff(), pk=pk) if pk else None
    link = invitation_link(request, account)
    form = StaffForm(request.POST or None, instance=account)
    if form.is_valid():
        with refusals_on(form):
            saved = actions.save_staff(request.till, account=form.instance, values=form.cleaned_data)
            messages.success(request, _("Saved."))
            return redirect("staff-edit", saved.pk)
    return render(request, "settings/staff.html", {"form": form, "account": account, "link": link})


@require_POST
@page(Role.MANAGER)
def invite_staff(request: PageRequest, pk: int) -> HttpResponse:
    actions.invite_staff(request.till, account=get_object_or_404(User.staff(), pk=pk))
    return redirect("staff-edit", pk)
