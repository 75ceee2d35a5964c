from itertools import count

from django.template import Context, Template
from django.utils import translation
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from tournament.templatetags.drawing import drawn_once


def test_text_is_escaped_even_when_equal_markup_was_drawn_before():
    draw = drawn_once(lambda words: format_html("<li>{}</li>", words))
    assert draw(mark_safe("<b>Bo</b>")) == "<li><b>Bo</b></li>"
    assert draw("<b>Bo</b>") == "<li>&lt;b&gt;Bo&lt;/b&gt;</li>"


def test_a_piece_is_drawn_once_in_each_language():
    drawn = []
    draw = drawn_once(lambda: drawn.append(translation.get_language()))
    for language in ("en-gb", "de", "en-gb", "de"):
        with translation.override(language):
            draw()
    assert drawn == ["en-gb", "de"]


def test_a_kept_piece_is_drawn_again_when_anything_that_it_reads_differs():
    piece = Template(
        "{% load felt %}{% kept view=view name=name %}"
        "{{ name }}{{ unnamed }}{% if view.open %} {{ view.top }}{% endif %}{{ rules }}{% endkept %}"
    )
    drawn = count()

    def rules():
        return f" #{next(drawn)}"

    def draw(name, **view):
        return piece.render(Context({"name": name, "view": view, "rules": rules, "unnamed": "secret"}))

    assert draw("Bo", open=False, top=1) == draw("Bo", open=False, top=2) == "Bo #0"
    assert draw("Bo", open=True, top=2) == draw("Bo", open=True, top=2, pile=9) == "Bo 2 #1"
    assert draw("Bo", open=True, top=3) == "Bo 3 #2"
    assert draw("<b>", open=True, top=3) == "&lt;b&gt; 3 #3"
