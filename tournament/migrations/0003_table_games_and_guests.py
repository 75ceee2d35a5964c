import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournament", "0002_append_only"),
    ]

    operations = [
        migrations.CreateModel(
            name="NamedGame",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=80)),
                ("folded", models.TextField(unique=True)),
            ],
        ),
        migrations.AddField(
            model_name="enrolment",
            name="guest",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="placing",
            name="game",
            field=models.CharField(default="", max_length=40),
        ),
        migrations.AddField(
            model_name="placing",
            name="undated",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="placing",
            name="named_game",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="placings",
                to="tournament.namedgame",
            ),
        ),
    ]
