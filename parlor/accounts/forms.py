from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from parlor.accounts.models import STAFF_ROLES, Role, User
from parlor.web.forms import RecordForm


def attempted_username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """The name that failed sign-ins are counted against, in the one spelling that signs in."""
    return User.normalize_username(str((credentials or request.POST).get("username") or ""))


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("The sign-in name or the password is wrong."),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = _("Members sign in with their member number.")

    def clean_username(self) -> str:
        return User.normalize_username(self.cleaned_data["username"])


class NewPasswordForm(forms.Form):
    password = forms.CharField(
        label=_("New password"),
        help_text=_("At least 8 characters, and not only digits."),
        strip=False,
        max_length=200,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
    password_again = forms.CharField(
        label=_("The password again"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )

    def clean_password_again(self) -> None:
        if self.cleaned_data["password_again"] != self.data.get("password"):
            raise forms.ValidationError(_("The two passwords differ."))


class StaffForm(RecordForm[User]):
    role = forms.TypedChoiceField(label=_("Role"), choices=STAFF_ROLES, coerce=Role)

    class Meta(RecordForm.Meta):
        model = User
        fields = ["username", "role", "is_active"]
