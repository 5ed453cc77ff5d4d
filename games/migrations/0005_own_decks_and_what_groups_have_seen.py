"""Adds hosts' own decks, what players chip in, and what each group has seen."""

import django.db.models.deletion
from django.db import migrations, models

import games.models.own_decks


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_red_herrings"),
        ("rooms", "0011_groups"),
    ]

    operations = [
        migrations.CreateModel(
            name="ChipIn",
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
                            ("pairs", "Word pairs"),
                            ("identities", "Identities"),
                            ("words", "Single words"),
                        ],
                        max_length=10,
                    ),
                ),
                ("seat", models.PositiveIntegerField()),
                ("first", models.TextField()),
                ("second", models.TextField(blank=True)),
                ("key", models.TextField()),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="rooms.room",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="OwnDeck",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "share_id",
                    models.CharField(
                        default=games.models.own_decks.new_share_id,
                        editable=False,
                        max_length=22,
                        unique=True,
                    ),
                ),
                ("name", models.CharField(max_length=60, verbose_name="name")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("pairs", "Word pairs"),
                            ("identities", "Identities"),
                            ("words", "Single words"),
                        ],
                        max_length=10,
                        verbose_name="kind",
                    ),
                ),
                (
                    "owner",
                    models.CharField(
                        db_index=True, help_text="A hash of a device’s cookie.", max_length=64
                    ),
                ),
                ("used_at", models.FloatField(db_index=True)),
                ("rooms", models.ManyToManyField(related_name="+", to="rooms.room")),
            ],
            options={
                "verbose_name": "host’s deck",
                "verbose_name_plural": "hosts’ decks",
            },
        ),
        migrations.CreateModel(
            name="SeenByGroup",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.TextField()),
                (
                    "group",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="rooms.group",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="rooms.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DeckInGroup",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "editable",
                    models.BooleanField(
                        help_text="A host of the group made it, so all its hosts edit."
                    ),
                ),
                (
                    "group",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="rooms.group",
                    ),
                ),
                (
                    "deck",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="in_groups",
                        to="games.owndeck",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("deck", "group"), name="deck_once_per_group")
                ],
            },
        ),
        migrations.CreateModel(
            name="OwnDeckRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("first", models.TextField()),
                ("second", models.TextField(blank=True)),
                ("key", models.TextField()),
                (
                    "deck",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rows",
                        to="games.owndeck",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(fields=("deck", "key"), name="row_once_per_deck")
                ],
            },
        ),
    ]
