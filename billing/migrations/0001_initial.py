import django.core.validators
import django.db.models.deletion
import django.db.models.expressions
from django.conf import settings
from django.db import migrations, models

import parlor.fields


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("parlor", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="MenuItem",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "code",
                    models.SlugField(default=parlor.fields.random_code, unique=True, verbose_name="code"),
                ),
                (
                    "name",
                    models.CharField(max_length=60, validators=[parlor.fields.readable], verbose_name="name"),
                ),
                ("active", models.BooleanField(default=True, verbose_name="in use")),
                (
                    "price",
                    models.PositiveIntegerField(
                        validators=[django.core.validators.MaxValueValidator(1000000)],
                        verbose_name="price with tax",
                    ),
                ),
                (
                    "tax_rate",
                    models.PositiveSmallIntegerField(
                        choices=[(10, "10% (standard)"), (8, "8% (reduced: take-away food)")],
                        default=10,
                        verbose_name="tax rate",
                    ),
                ),
                (
                    "is_alcohol",
                    models.BooleanField(default=False, verbose_name="alcohol or tobacco (not for under-20s)"),
                ),
                ("sold_out", models.BooleanField(default=False)),
            ],
            options={
                "verbose_name": "menu item",
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="DailyReport",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("figures", models.JSONField()),
                ("issuer", models.JSONField()),
                (
                    "closed_by",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "day",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="report",
                        to="parlor.businessday",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Receipt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveBigIntegerField(unique=True)),
                ("total", models.BigIntegerField()),
                ("change", models.PositiveBigIntegerField(default=0)),
                ("issuer", models.JSONField()),
                ("issued_at", models.DateTimeField()),
                (
                    "day",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="receipts",
                        to="parlor.businessday",
                    ),
                ),
                (
                    "issued_by",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "refund_of",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="refunds",
                        to="billing.receipt",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Payment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "method",
                    models.CharField(
                        choices=[("cash", "Cash"), ("card", "Card"), ("qr", "QR payment")], max_length=10
                    ),
                ),
                ("amount", models.BigIntegerField()),
                (
                    "receipt",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="payments",
                        to="billing.receipt",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Tab",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "day",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="parlor.businessday"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Charge",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("game_fee", "Game fee"),
                            ("top_prize", "Top prize"),
                            ("entry", "Entry fee"),
                            ("pass", "Unlimited-play pass"),
                            ("rental", "Table rental"),
                            ("equipment", "Equipment"),
                            ("menu", "Food and drink"),
                        ],
                        max_length=20,
                    ),
                ),
                ("name", models.CharField(max_length=120)),
                ("unit_price", models.PositiveIntegerField()),
                ("unit_waived", models.PositiveIntegerField(default=0)),
                ("forgiven", models.BooleanField(default=False)),
                ("quantity", models.SmallIntegerField(default=1)),
                ("amount", models.IntegerField()),
                ("tax_rate", models.PositiveSmallIntegerField(default=10)),
                ("event_id", models.PositiveBigIntegerField(null=True)),
                ("table_id", models.PositiveBigIntegerField(null=True)),
                ("game_id", models.PositiveBigIntegerField(db_index=True, null=True)),
                ("posted_at", models.DateTimeField()),
                (
                    "posted_by",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "reverses",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="reversal",
                        to="billing.charge",
                    ),
                ),
                (
                    "item",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="billing.menuitem",
                    ),
                ),
                (
                    "tab",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="charges",
                        to="billing.tab",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ReceiptLine",
            fields=[
                (
                    "charge",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="receipt_line",
                        serialize=False,
                        to="billing.charge",
                    ),
                ),
                (
                    "receipt",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="lines",
                        to="billing.receipt",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Document",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("asked_for_at", models.DateTimeField(auto_now_add=True, db_index=True)),
                ("pdf", models.BinaryField(null=True)),
                (
                    "report",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="billing.dailyreport",
                    ),
                ),
                (
                    "receipt",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="billing.receipt",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(condition=models.Q(("pdf", None)), fields=["id"], name="pending_documents")
                ],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("receipt", None), ("report__isnull", False)),
                            models.Q(("receipt__isnull", False), ("report", None)),
                            _connector="OR",
                        ),
                        name="document_has_one_subject",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="ReceiptTax",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("rate", models.PositiveSmallIntegerField()),
                ("total", models.BigIntegerField()),
                ("tax", models.BigIntegerField()),
                (
                    "receipt",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="taxes",
                        to="billing.receipt",
                    ),
                ),
            ],
            options={
                "ordering": ["-rate"],
                "constraints": [
                    models.UniqueConstraint(fields=("receipt", "rate"), name="tax_rounded_once_per_rate")
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="charge",
            constraint=models.UniqueConstraint(
                condition=models.Q(("reverses__isnull", False)),
                fields=("reverses",),
                name="charge_reversed_once",
            ),
        ),
        migrations.AddConstraint(
            model_name="charge",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    (
                        "amount",
                        django.db.models.expressions.CombinedExpression(
                            models.F("unit_price"), "*", models.F("quantity")
                        ),
                    )
                ),
                name="charge_amount_is_price_times_quantity",
            ),
        ),
        migrations.AddConstraint(
            model_name="charge",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("quantity__gt", 0), ("reverses", None)),
                    models.Q(("quantity__lt", 0), ("reverses__isnull", False)),
                    _connector="OR",
                ),
                name="only_reversals_are_negative",
            ),
        ),
    ]
