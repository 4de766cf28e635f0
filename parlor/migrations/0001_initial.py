import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import parlor.fields


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="User",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                ("last_login", models.DateTimeField(blank=True, null=True, verbose_name="last login")),
                ("username", models.CharField(max_length=40, unique=True, verbose_name="sign-in name")),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("tablet", "Table tablet"),
                            ("member", "Member"),
                            ("desk", "Front desk"),
                            ("manager", "Manager"),
                        ],
                        default="desk",
                        max_length=10,
                        verbose_name="role",
                    ),
                ),
                ("is_active", models.BooleanField(default=True, verbose_name="may sign in")),
                ("pin", models.CharField(blank=True, editable=False, max_length=128)),
            ],
            options={
                "verbose_name": "account",
            },
        ),
        migrations.CreateModel(
            name="ApiToken",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("expires_at", models.DateTimeField(null=True)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tokens",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField(unique=True, verbose_name="member number")),
                (
                    "name",
                    models.CharField(max_length=60, validators=[parlor.fields.readable], verbose_name="name"),
                ),
                ("reading", models.CharField(blank=True, max_length=60, verbose_name="reading")),
                ("phone", models.CharField(blank=True, max_length=30, verbose_name="phone")),
                ("birth_date", models.DateField(blank=True, null=True, verbose_name="date of birth")),
                ("notes", models.CharField(blank=True, max_length=500, verbose_name="notes for staff")),
                (
                    "ban_reason",
                    models.CharField(
                        blank=True,
                        help_text="While this is filled in, check-in is refused.",
                        max_length=200,
                        verbose_name="banned, because",
                    ),
                ),
                ("search_text", models.TextField(editable=False)),
                (
                    "account",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="member",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ShiftNote",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.CharField(max_length=500)),
                ("at", models.DateTimeField()),
                ("cleared_at", models.DateTimeField(db_index=True, null=True)),
                (
                    "author",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Shop",
            fields=[
                (
                    "id",
                    models.PositiveSmallIntegerField(
                        default=1, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=60, validators=[parlor.fields.readable], verbose_name="shop name"
                    ),
                ),
                ("address", models.CharField(blank=True, max_length=200, verbose_name="address")),
                ("phone", models.CharField(blank=True, max_length=30, verbose_name="phone")),
                (
                    "registration_number",
                    models.CharField(
                        blank=True,
                        help_text="T and 13 digits. Receipts are qualified invoices only when it is set.",
                        max_length=30,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^T[0-9]{13}\\Z", "A registration number is T and 13 digits."
                            )
                        ],
                        verbose_name="invoice registration number",
                    ),
                ),
                (
                    "document_language",
                    models.CharField(
                        choices=[("ja", "日本語"), ("en", "English")],
                        default="ja",
                        max_length=2,
                        verbose_name="language of receipts and reports",
                    ),
                ),
                (
                    "day_change_hour",
                    models.PositiveSmallIntegerField(
                        default=5,
                        help_text="A day that is opened before this hour counts as the night before.",
                        validators=[django.core.validators.MaxValueValidator(12)],
                        verbose_name="hour at which the date changes",
                    ),
                ),
                (
                    "staff_play_free",
                    models.BooleanField(default=True, verbose_name="staff who fill a seat pay no fees"),
                ),
                ("revision", models.PositiveBigIntegerField(default=0, editable=False)),
                ("last_receipt_number", models.PositiveBigIntegerField(default=0, editable=False)),
            ],
            options={
                "constraints": [models.CheckConstraint(condition=models.Q(("id", 1)), name="one_shop")],
            },
        ),
        migrations.CreateModel(
            name="AuditEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
                ("action", models.CharField(max_length=60)),
                ("details", models.JSONField()),
                ("undo", models.JSONField(null=True)),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["user", "at"], name="audit_by_user")],
            },
        ),
        migrations.CreateModel(
            name="BusinessDay",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("date", models.DateField(db_index=True)),
                ("opening_cash", models.PositiveIntegerField()),
                ("opened_at", models.DateTimeField()),
                ("closed_at", models.DateTimeField(db_index=True, null=True)),
                ("extended_through", models.DateField(null=True)),
                (
                    "opened_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        models.ExpressionWrapper(models.Q(("closed_at", None)), models.BooleanField()),
                        condition=models.Q(("closed_at", None)),
                        name="one_open_day",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="StoredAnswer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=200)),
                ("fingerprint", models.CharField(max_length=64)),
                ("answer", models.JSONField()),
                ("at", models.DateTimeField(db_index=True)),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("user", "key"), name="one_answer_per_key")],
            },
        ),
    ]
