from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.press.pdf.geometry import Box
from rulepress.press.pdf.surface import Surface
from rulepress.press.text.paragraphs import paragraph_ops, set_paragraph
from rulepress.press.text.plain_box import PlainBox
from rulepress.typeset.text import TextStyle


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    st.lists(st.text("AVTafilo19éß", min_size=1, max_size=8), min_size=1, max_size=12),
    st.builds(
        TextStyle,
        size=st.sampled_from([7.3, 10]),
        tracking=st.sampled_from([0, 0.07]),
        uppercase=st.booleans(),
        align=st.sampled_from(["start", "center", "end"]),
    ),
    st.builds(Box, st.just(3.217), st.just(40.1), st.floats(20, 150), st.floats(8, 90)),
    st.sampled_from([0, 0.5, 1]),
    st.sampled_from([None, 2]),
)
def test_plain_words_are_drawn_as_a_paragraph_is_or_else_declined(words, style, box, share, lines):
    surface, text = Surface(), " ".join(words)
    paragraph = set_paragraph(text, style, box.width + 0.5, box.height + 0.5, max_lines=lines)
    top = box.y + box.height - (box.height - paragraph.height) * share
    expected = paragraph_ops(surface, paragraph, box.x, top) if paragraph.ok else None
    quick = PlainBox(surface, style, box, slack=0.5, share_above=share, max_lines=lines)
    # From three lines on, a ragged one is left to the search.
    assert quick.ops(text) in (expected, None if len(paragraph.lines) > 2 else expected)


def test_other_scripts_and_missing_glyphs_are_left_to_the_general_route():
    box = PlainBox(Surface(), TextStyle(), Box(0, 0, 200, 200))
    assert [box.ops(text) for text in ("a باب", "a 扉", "a\nb", "a \ue123", "")] == [None] * 5
