"""From Python 3.14 an annotation is read late, and then finds a field of the class before a type of the same name."""

import ast
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def hidden_types(source):
    for holder in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ClassDef)):
        fields = [node for node in holder.body if isinstance(node, ast.AnnAssign)]
        used = {node.id for field in fields for node in ast.walk(field.annotation) if isinstance(node, ast.Name)}
        yield from (f"{holder.name}.{field.target.id}" for field in fields if field.target.id in used)


def test_no_field_is_named_for_a_type_that_its_class_uses():
    assert list(hidden_types("class Round:\n    date: date | None")) == ["Round.date"]
    files = [file for package in ("api", "games", "tournament") for file in (ROOT / package).rglob("*.py")]
    assert [hidden for file in files for hidden in hidden_types(file.read_text())] == []
