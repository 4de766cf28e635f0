from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_migrate


class ParlorConfig(AppConfig):
    name = "parlor"

    def ready(self) -> None:
        from parlor import ledger

        pre_migrate.connect(ledger.drop_guards, sender=self)
        post_migrate.connect(ledger.install_guards, sender=self)
