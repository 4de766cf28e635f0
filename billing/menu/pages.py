from django.http import HttpResponse
from django.shortcuts import redirect, render

from billing.menu.models import MenuItem
from billing.menu.orders import mark_sold_out
from parlor.accounts.models import Role
from parlor.web.forms import RecordForm
from parlor.web.pages import PageRequest, page, pressed
from parlor.web.settings_pages import SettingPages


class MenuItemForm(RecordForm[MenuItem]):
    class Meta(RecordForm.Meta):
        model = MenuItem
        fields = ["name", "price", "tax_rate", "is_alcohol", "active"]


menu_settings = SettingPages("menu", MenuItem.objects.all(), MenuItemForm)


@page(Role.DESK)
def sold_out(request: PageRequest) -> HttpResponse:
    if request.method == "POST":
        item = pressed(request, "item", MenuItem)
        mark_sold_out(request.till, item=item, sold_out="sold_out" in request.POST)
        return redirect("sold-out")
    return render(request, "floor/sold_out.html", {"menu": MenuItem.objects.filter(active=True)})
