import socket
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from parlor.shop.models import Shop
from tables.setup.link import setup_path

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"
THREADS = 4


class Command(BaseCommand):
    help = "Migrate, then serve the pages, the API and background work."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default=LOOPBACK, help=f"{EVERY_ADDRESS} lets the shop's tablets in")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *, host: str, port: int, **options: Any) -> None:
        try:
            # Granian shares a port that is taken, which would deal requests out between two shops.
            with socket.create_server((host, port)) as probe:
                address = probe.getsockname()[0]
        except (OSError, OverflowError) as error:
            raise CommandError(f"Cannot listen on {host}:{port}: {error}") from error
        call_command("migrate", verbosity=0)
        self._say_where(address, port)
        # From here on this process only watches the worker, which has connections of its own.
        connection.close()
        if connection.vendor == "postgresql":
            connection.close_pool()  # type: ignore[attr-defined]
        Granian(
            "parlor.wsgi:application",
            address=address,
            port=port,
            interface=Interfaces.WSGI,
            blocking_threads=THREADS,
            log_level=LogLevels.warning,
            respawn_failed_workers=True,
            workers_kill_timeout=5,
        ).serve()

    def _say_where(self, address: str, port: int) -> None:
        url = f"http://{LOOPBACK if address == EVERY_ADDRESS else address}:{port}"
        lines = [f"Parlor: {url}/", f"データの保存先 / Data folder: {settings.DATA_DIR}", ""]
        if address == LOOPBACK:
            lines += [
                "このPCからのみ接続できます。店内のタブレットから使うには、次のように起動してください。",
                "Only this PC can connect. To let the shop's tablets in, start it with:",
                f"  make run HOST={EVERY_ADDRESS}   (parlor serve --host {EVERY_ADDRESS})",
            ]
        else:
            lines += [
                f"タブレットでは http://(このPCのIPアドレス):{port}/ を開いてください。",
                f"On a tablet, open http://(this PC's IP address):{port}/",
            ]
        if not Shop.objects.exists():
            lines += [
                "",
                "初期設定はこちら（1回限り） / Set up your shop at this one-time link:",
                f"  {url}{setup_path()}",
            ]
        self.stdout.write("\n".join(lines))
        self.stdout.flush()
