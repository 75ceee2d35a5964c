"""What the history calls each of a league's settings."""

from tournament.competition.format import SETTINGS, Settings

LABELS = {name: setting for name, setting in SETTINGS.items() if not setting.part}


def changed_settings(before: Settings, after: Settings) -> str:
    changed = (it for it in LABELS.values() if it.value_in(before) != it.value_in(after))
    return ", ".join(it.told or it.label[0].lower() + it.label[1:] for it in changed)
