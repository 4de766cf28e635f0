from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from parlor.accounts.models import Role
from parlor.actions.records import change_setting
from parlor.shop.models import EDITABLE_FIELDS, Shop
from parlor.web.forms import RecordForm, refusals_on
from parlor.web.pages import PageRequest, page


class ShopForm(RecordForm[Shop]):
    class Meta(RecordForm.Meta):
        model = Shop
        fields = EDITABLE_FIELDS


@page(Role.MANAGER)
def shop_settings(request: PageRequest) -> HttpResponse:
    form = ShopForm(request.POST or None, instance=Shop.objects.get())
    if form.is_valid():
        with refusals_on(form):
            change_setting(request.till, record=form.instance, values=form.cleaned_data)
            messages.success(request, _("Saved."))
            return redirect("shop-settings")
    return render(request, "settings/shop.html", {"form": form})
