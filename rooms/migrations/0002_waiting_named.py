from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("rooms", "0001_initial")]

    operations = [migrations.RenameField("match", "naming", "waiting_named")]
