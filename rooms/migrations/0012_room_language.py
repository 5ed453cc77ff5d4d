"""Adds a room's language. Rooms that are already open are in English."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0011_groups"),
    ]

    operations = [
        migrations.AddField(
            model_name="room",
            name="language",
            field=models.CharField(
                default="en",
                help_text="Its host’s, for names and clues that Parlour writes.",
                max_length=10,
            ),
        ),
    ]
