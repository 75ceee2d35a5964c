from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournament", "0003_table_games_and_guests"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="discord_id",
            field=models.CharField(default="", max_length=20),
        ),
        migrations.AddField(
            model_name="player",
            name="external_id",
            field=models.CharField(db_index=True, default="", max_length=80),
        ),
        migrations.AddField(
            model_name="player",
            name="muted_news",
            field=models.JSONField(default=list),
        ),
    ]
