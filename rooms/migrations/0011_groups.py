"""Adds groups, with their people, devices, evenings and past games."""

import django.db.models.deletion
from django.db import migrations, models

import rooms.models.groups


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0010_stand_ins"),
    ]

    operations = [
        migrations.CreateModel(
            name="Group",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "slug",
                    models.CharField(
                        default=rooms.models.groups.new_slug, max_length=16, unique=True
                    ),
                ),
                ("name", models.TextField(verbose_name="name")),
                ("keeps_results", models.BooleanField(default=True, verbose_name="keeps results")),
                (
                    "link_hash",
                    models.CharField(
                        db_index=True,
                        default="",
                        help_text="A hash of its secret link.",
                        max_length=64,
                    ),
                ),
                ("used_at", models.FloatField(db_index=True)),
                ("game", models.CharField(max_length=30)),
                (
                    "options",
                    models.JSONField(default=dict, help_text="Each game's options, by its key."),
                ),
                ("switches", models.JSONField(default=dict)),
            ],
            options={
                "verbose_name": "group of players",
                "verbose_name_plural": "groups of players",
            },
        ),
        migrations.CreateModel(
            name="Evening",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("started_at", models.FloatField()),
                (
                    "room",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="rooms.room",
                    ),
                ),
                (
                    "group",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="evenings",
                        to="rooms.group",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="room",
            name="group",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="rooms",
                to="rooms.group",
            ),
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
                ("name", models.TextField()),
                ("avatar", models.PositiveSmallIntegerField()),
                ("colour", models.PositiveSmallIntegerField()),
                (
                    "place_on_phone",
                    models.PositiveSmallIntegerField(
                        help_text="Where they sat, if the group last played on one phone.",
                        null=True,
                    ),
                ),
                (
                    "first_room",
                    models.ForeignKey(
                        help_text="While it lasts.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="rooms.room",
                    ),
                ),
                (
                    "group",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="members",
                        to="rooms.group",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.AddField(
            model_name="device",
            name="claimed_member",
            field=models.ForeignKey(
                help_text="Who it says it is.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="rooms.member",
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="member",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="seats",
                to="rooms.member",
            ),
        ),
        migrations.CreateModel(
            name="PastGame",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=30)),
                ("version", models.PositiveSmallIntegerField()),
                ("snapshot", models.TextField()),
                (
                    "evening",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to="rooms.evening",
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
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Appearance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveIntegerField()),
                ("game", models.CharField(max_length=30)),
                ("points", models.IntegerField()),
                ("role", models.CharField(max_length=30)),
                ("won", models.BooleanField()),
                ("best", models.PositiveIntegerField()),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="appearances",
                        to="rooms.member",
                    ),
                ),
                (
                    "past_game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="appearances",
                        to="rooms.pastgame",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="GroupDevice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        db_index=True, help_text="A hash of the device's cookie.", max_length=64
                    ),
                ),
                ("is_host", models.BooleanField(default=False)),
                (
                    "group",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="devices",
                        to="rooms.group",
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="devices",
                        to="rooms.member",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("group", "key"), name="one_key_per_group")
                ],
            },
        ),
    ]
