from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournament", "0006_mail_causes_and_webhook_turns"),
    ]

    operations = [
        migrations.AddField(
            model_name="summary",
            name="free",
            field=models.BooleanField(default=False),
        ),
    ]
