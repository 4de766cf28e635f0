from billing.menu.models import MenuItem
from parlor.web.forms import RecordForm
from parlor.web.settings_pages import SettingPages


class MenuItemForm(RecordForm[MenuItem]):
    class Meta(RecordForm.Meta):
        model = MenuItem
        fields = ["name", "price", "tax_rate", "active"]


menu_settings = SettingPages("menu", MenuItem.objects.all(), MenuItemForm)
