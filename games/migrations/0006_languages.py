"""Gives decks a language. All that is already stored is English."""

from django.db import migrations, models

import games.languages


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_own_decks_and_what_groups_have_seen"),
    ]

    operations = [
        migrations.AddField(
            model_name="category",
            name="language",
            field=models.CharField(
                choices=games.languages.choices,
                default="en",
                max_length=10,
                verbose_name="language",
            ),
        ),
        migrations.AddField(
            model_name="identity",
            name="known_in",
            field=models.CharField(
                blank=True,
                choices=[("gb", "Britain"), ("us", "America")],
                help_text="For English. It is then dealt only if the host chooses that country’s words.",
                max_length=2,
                verbose_name="known only in",
            ),
        ),
        migrations.AddField(
            model_name="identitycard",
            name="known_in",
            field=models.CharField(
                blank=True,
                choices=[("gb", "Britain"), ("us", "America")],
                help_text="For English. It is then dealt only if the host chooses that country’s words.",
                max_length=2,
                verbose_name="known only in",
            ),
        ),
        migrations.AddField(
            model_name="identitycard",
            name="language",
            field=models.CharField(
                choices=games.languages.choices,
                default="en",
                max_length=10,
                verbose_name="language",
            ),
        ),
        migrations.AddField(
            model_name="owndeck",
            name="language",
            field=models.CharField(
                choices=games.languages.choices,
                default="en",
                max_length=10,
                verbose_name="language",
            ),
        ),
        migrations.AddField(
            model_name="pack",
            name="language",
            field=models.CharField(
                choices=games.languages.choices,
                default="en",
                max_length=10,
                verbose_name="language",
            ),
        ),
        migrations.AddField(
            model_name="pack",
            name="opt_in",
            field=models.BooleanField(
                default=False,
                help_text="For grown-ups. Dealt only if the host ticks it.",
                verbose_name="opt-in",
            ),
        ),
        migrations.AddField(
            model_name="wordpair",
            name="known_in",
            field=models.CharField(
                blank=True,
                choices=[("gb", "Britain"), ("us", "America")],
                help_text="For English. It is then dealt only if the host chooses that country’s words.",
                max_length=2,
                verbose_name="known only in",
            ),
        ),
        migrations.AlterField(
            model_name="category",
            name="name",
            field=models.CharField(max_length=60, verbose_name="name"),
        ),
        migrations.AlterField(
            model_name="pack",
            name="for_children",
            field=models.BooleanField(
                default=False,
                help_text="Dealt only if the host ticks it.",
                verbose_name="for young children",
            ),
        ),
        migrations.AlterField(
            model_name="pack",
            name="name",
            field=models.CharField(max_length=60, verbose_name="name"),
        ),
        migrations.AddConstraint(
            model_name="category",
            constraint=models.UniqueConstraint(
                fields=("language", "name"), name="category_once_per_language"
            ),
        ),
        migrations.AddConstraint(
            model_name="pack",
            constraint=models.UniqueConstraint(
                fields=("language", "name"), name="pack_once_per_language"
            ),
        ),
    ]
