"""Indexes watchers' picks by what the end of a game counts."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0012_room_language"),
    ]

    operations = [
        migrations.AlterField(
            model_name="watcherpick",
            name="match",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="rooms.match",
            ),
        ),
        migrations.AddIndex(
            model_name="watcherpick",
            index=models.Index(fields=["match", "poll", "seat"], name="picks_to_count"),
        ),
    ]
