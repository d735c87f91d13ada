"""The mixed review, choices in practice, and the final check."""

import shutil

import pytest

from blackjack_kit import check, final_check, practice, store
from blackjack_kit.authoring import Idea
from blackjack_kit.checks.course import course_here
from blackjack_kit.checks.task import group_of
from blackjack_kit.home.syllabus import syllabus
from blackjack_kit.practising import mastery
from blackjack_kit.practising.final_record import FinalResult, final_result
from blackjack_kit.practising.mastery import Mastery, Standing
from blackjack_kit.typed.letters import read_letter
from tests.widgets.driving import click, control, enabled_buttons, sent_to_browser, words

CHOICES = """from blackjack_kit.authoring import *

@task("dice.due", "Due?", practice=True)
def due(random):
    options = [("No <change>", RIGHT), ("Likelier", "No memory."), ("Rarer", "Nor that.")]
    prompt = f"After {random.randint(2, SPREAD)} ones, a six is"
    return choice(prompt, dict(random.sample(options, 3)), working="Throws are apart.")
"""


def with_choices(course, spread=10**6, name="dice.due"):
    (course / "tasks").mkdir(exist_ok=True)
    text = CHOICES.replace("SPREAD", str(spread)).replace("dice.due", name)
    (course / "tasks/dice.py").write_text(text)


def did(*tasks, state="right"):
    for task in tasks:
        store.save(store.progress_file(), task, state)


def right(problem):
    return problem.right_letter or f"{problem.answer:.7f}"


def wrong(problem):
    letters = [letter for letter in "ab" if problem.options and letter != problem.right_letter]
    return letters[0] if letters else "987654"


def typed(widget, text, button):
    control(widget, "Your answer").value = text
    return click(widget, button)


def asks(widget, count, answer=right):
    kinds = []
    for _ in range(count):
        kinds.append(widget.kind)
        click(typed(widget, answer(widget.problem), "Check"), "Another question")
    return kinds


def lessons_of(kinds):
    return {group_of(kind.id) for kind in kinds}


def test_a_newcomer_gets_the_first_lesson_and_is_told_why():
    widget = practice()
    assert "nothing to review yet, so these questions are from lesson 1." in words(widget)
    assert lessons_of(asks(widget, 5)) == {"01"}


def test_a_review_names_the_kind_only_after_the_answer():
    widget = practice([5, 6], seed=1)
    assert widget.kind.title not in words(widget)
    assert f"“{widget.kind.title}”, from lesson" in words(click(widget, "Show me how"))


def test_a_review_mixes_what_was_met_and_nothing_else():
    did("02.1", "05.1", "07.a")
    widget = practice()
    assert "met in lessons 2, 5 and 7," in words(widget)
    kinds = asks(widget, 30)
    assert lessons_of(kinds) == {"02", "05", "07"}
    assert {kind.idea for kind in kinds if kind.id[:2] == "07"} == {Idea.CARDS_LEFT}


@pytest.mark.parametrize("seed", range(4))
def test_the_oldest_idea_comes_first_unless_another_is_weak(seed):
    did("05.4", "05.3", "05.e", "02.b", "02.1", "01.b", "01.1", "01.4")
    assert practice(seed=seed).kind.idea is Idea.TIES
    did("02.2", state="not yet")
    assert practice(seed=seed).kind.idea is Idea.HANDS
    did("02.2")
    assert practice(seed=seed).kind.idea is Idea.TIES
    store.save_solution_seen("01.2")
    did("01.2")
    widget = practice(seed=seed)
    assert [kind.idea for kind in asks(widget, 2)] == [Idea.PAYOUTS, Idea.TIES]
    assert widget.kind.idea is not Idea.PAYOUTS
    missed, *later = asks(widget, 1, wrong) + asks(widget, 2)
    assert later[0].idea is not missed.idea
    assert later[1] is missed


def test_a_slip_brings_back_its_own_idea():
    did("05.4", "01.1", "01.b")
    check("08.1", 100 * course_here().task("08.1").problem.answer)
    assert Idea.UNITS in [kind.idea for kind in asks(practice(), 2)]


def test_a_released_progress_file_has_a_review(released, course):
    shutil.copy(released / "fa9aac9/course/progress.jsonl", course)
    assert "This reviews what you have met" in words(practice())


@pytest.mark.parametrize("lessons", [[5, "06"], ("05", "6", 5), range(5, 7), "5, 6"])
def test_a_list_of_lessons(lessons):
    assert lessons_of(asks(practice(lessons), 8)) == {"05", "06"}


@pytest.mark.parametrize(("lessons", "named"), [([5, 99], "99"), ([], r"\[\]"), (0, "0")])
def test_a_bad_list_is_refused(lessons, named):
    with pytest.raises(ValueError, match=f"The lesson must be .*, not {named}"):
        practice(lessons)


@pytest.mark.parametrize("text", ["b", " (B) ", "“b”", "\uff42", "stand", "b. Stand"])
def test_a_letter_as_people_type_it(text):
    assert read_letter(text, ["Hit", "Stand"]) == "b"


def test_a_choice_has_one_try(course, callback_errors):
    with_choices(course)
    widget = practice("dice")
    assert "No <change>" in words(widget)
    assert "none of the options" in words(typed(widget, "d", "Check"))
    callback_errors.pop()
    late = control(widget, widget.problem.right_letter)
    said = words(click(widget, wrong(widget.problem)))
    assert "type a letter" not in said
    assert f"The answer is {widget.problem.right_letter}. No <change>. Throws are apart." in said
    assert enabled_buttons(widget) == {"Another question"}
    late.click()
    assert Mastery().standing("dice.due") is Standing.REVISIT
    asks(click(widget, "Another question"), 3, lambda problem: f"({right(problem).upper()})")
    assert Mastery().standing("dice.due") is Standing.MASTERED


def test_a_question_whose_answer_was_shown_today_masters_nothing(course, monkeypatch):
    with_choices(course, spread=2)
    click(practice("dice"), "Show me how")
    for _ in range(4):
        widget = practice("dice")
        assert "does not count" in words(click(widget, widget.problem.right_letter))
    assert Mastery().standing("dice.due") is Standing.REVISIT
    monkeypatch.setattr(mastery, "_today", lambda: "another day")
    asks(practice("dice"), 1)
    assert Mastery().standing("dice.due") is Standing.LEARNING


def sit(widget, missing=(), count=None):
    for one in widget.paper[:count]:
        typed(widget, (wrong if one.lesson in missing else right)(one.problem), "Next")
    return widget


def test_the_final_check_covers_the_core_and_says_nothing_until_the_end():
    widget = click(final_check(), "Start")
    core = [lesson.id for lesson in syllabus(course_here()) if lesson.listed.is_core]
    assert sorted(one.lesson for one in widget.paper) == sorted(core)
    assert len({one.kind.idea for one in widget.paper}) >= 7
    sit(widget, missing=["08", "05"])
    before = sent_to_browser(widget)
    assert not any(sign in before for sign in ("Right.", "Not this time", "The working", "✓", "✗"))
    assert (final_result(), Mastery().memory.recall()) == (None, {})
    said = words(click(widget, "Mark my answers"))
    assert final_result() == FinalResult(len(core) - 2, len(core), ("05", "08"))
    assert f"{len(core) - 2} of {len(core)} right To revisit:" in said
    assert "To revisit: 5. Ties go to the house 8. Three rules, one bill One question" in said
    assert said.count("The working") == len(core)
    assert group_of(practice().kind.id) in ("05", "08")


def test_it_carries_on_after_a_restart_and_can_be_taken_again():
    first = sit(click(final_check(), "Start"), count=3)
    widget = final_check()
    assert words(widget) == words(first)
    assert "Question 4 of" in words(widget)
    click(widget, "Back", "Back", "Back")
    assert control(widget, "Your answer").value == right(widget.paper[0].problem)
    click(sit(widget), "Mark my answers")
    widget = final_check()
    assert "no lesson to revisit" in words(widget)
    result, old = final_result(), {one.kind.id for one in widget.paper}
    click(widget, "Take it again")
    assert not old & {one.kind.id for one in widget.paper}
    assert not any(one.typed for one in widget.paper)
    assert final_result() == result


def test_slips_are_pointed_out_before_marking(callback_errors):
    widget = click(final_check(), "Start")
    assert "Question 1 of" in words(typed(widget, "<lots>", "Next"))
    assert "'<lots>' is" in str(callback_errors.pop())
    click(sit(click(widget, "See all my answers", "1")), "2")
    typed(widget, " ", "Back")
    said = words(typed(widget, "<lots>", "See all my answers"))
    assert "Questions 1 and 2 cannot be marked yet" in said
    assert ("⚠ '<lots>' is" in said, "⚠ No answer yet." in said) == (True, True)
    assert widget.next_focus() is control(widget, "1")
    assert "Every question has an answer" in words(sit(click(widget, "1"), count=2))


def test_a_blank_paper_is_marked_and_starts_no_lesson():
    widget = click(final_check(), "Start", "See all my answers", "Mark my answers")
    assert f"0 of {len(widget.paper)} right" in words(widget)
    assert Mastery().memory.recall() == {}


def test_a_second_copy_cannot_change_what_is_marked():
    widget = sit(click(final_check(), "Start"), missing=["03"])
    other = final_check()
    click(widget, "Mark my answers")
    assert "To revisit" in words(click(other, "1"))
    assert enabled_buttons(other) == {"Take it again"}


def drawn_with(name):
    for seed in range(200):
        store.erase(store.progress_file())
        widget = click(final_check(seed=seed), "Start")
        if widget.paper[0].kind.id == name:
            return widget
    raise AssertionError(f"{name} is never drawn")


def test_a_choice_in_the_final_check_and_a_question_that_changes_half_way(course):
    with_choices(course, name="05.due")
    widget = drawn_with("05.due")
    click(widget, letter := wrong(widget.paper[0].problem))
    assert (widget.paper[0].typed, "No memory" in words(widget)) == (letter, False)
    typed(widget, answer := right(widget.paper[1].problem), "Next")
    with_choices(course, spread=2, name="05.due")
    widget = final_check()
    assert [one.typed for one in widget.paper[:2]] == ["", answer]
    assert "could not be read" in words(widget)


@pytest.mark.parametrize("part", ["version", "questions", "answers", "place"])
@pytest.mark.parametrize("value", [None, 7, "x", [[]], ["asking", -1]])
def test_a_damaged_record_leaves_it_usable(part, value):
    sit(click(final_check(), "Start"), count=1)
    store.Memory("paper", "final check").keep(part, value)
    assert enabled_buttons(final_check()) & {"Start", "Next"}
