"""Practice questions."""

from random import Random

from blackjack_kit.authoring import RIGHT, Idea, Problem, choice, number, task

_AS_A_SHARE = "Give a fraction or a decimal."
# What is tested, its bad kind, its good kind, and what does the testing.
_TESTS = [
    ("table", "crooked", "honest", "An inspector"),
    ("email", "fake", "genuine", "A filter"),
    ("parcel", "damaged", "sound", "A scanner"),
    ("tree", "diseased", "healthy", "A leaf test"),
]


@task("13.flagged", "A flagged table", idea=Idea.EVIDENCE, practice=True)
def a_flagged_table(random: Random) -> Problem:
    honest, crooked = 100 * random.randint(6, 19), random.choice([50, 100, 150])
    alarm, caught = random.choice([2, 4, 5]), random.choice([60, 70, 80, 90])
    wrongly, rightly = honest * alarm // 100, crooked * caught // 100
    rightly, caught = (rightly, caught) if rightly != wrongly else (crooked // 2, 50)
    flagged = wrongly + rightly
    return number(
        f"A town has {honest:,} honest tables and {crooked} crooked ones. A test flags {alarm}% of "
        f"honest tables, and {caught}% of crooked ones. What is the chance that a flagged table is "
        f"honest? {_AS_A_SHARE}",
        wrongly / flagged,
        {
            "That is how often an honest table is flagged, which is the other way round.": alarm
            / 100,
            "That is the chance that it is crooked.": rightly / flagged,
            "Divide by all the flagged tables, the honest ones included.": wrongly / rightly,
        },
        working=f"Honest and flagged: {honest:,} × {alarm}/100 = {wrongly}.\n"
        f"Crooked and flagged: {crooked} × {caught}/100 = {rightly}.\n"
        f"{wrongly} ÷ ({wrongly} + {rightly}) = {wrongly / flagged:.4g}.",
    )


@task("13.safe", "After a safe round", idea=Idea.EVIDENCE, practice=True)
def after_a_safe_round(random: Random) -> Problem:
    prior = random.choice([0.1, 0.2, 0.25, 0.3, 0.4, 0.6, 0.75])
    if_crooked, if_honest = random.choice([0.6, 0.7, 0.8]), random.choice([0.4, 0.45, 0.5])
    crooked, honest = prior * (1 - if_crooked), (1 - prior) * (1 - if_honest)
    had_it_lost = prior * if_crooked / (prior * if_crooked + (1 - prior) * if_honest)
    return number(
        f"A table is crooked with a chance of {prior}, and otherwise honest. A round is lost with "
        f"a chance of {if_crooked} at a crooked table, and {if_honest} at an honest one. You play "
        f"a round, and do not lose it. What is the chance now that it is crooked? {_AS_A_SHARE}",
        crooked / (crooked + honest),
        {
            "That is for a lost round. Take each likelihood from 1 first.": had_it_lost,
            "That is the crooked weight. Divide it by the total of both.": crooked,
            "That is the prior. The round should move it.": prior,
        },
        working=f"Not losing has the chance 1 − {if_crooked} = {1 - if_crooked:g} if crooked, and "
        f"1 − {if_honest} = {1 - if_honest:g} if honest.\n"
        f"The crooked weight is {prior} × {1 - if_crooked:g} = {crooked:g}.\n"
        f"The honest weight is {1 - prior:g} × {1 - if_honest:g} = {honest:g}.\n"
        f"{crooked:g} ÷ ({crooked:g} + {honest:g}) = {crooked / (crooked + honest):.4g}.",
    )


@task("13.pushed", "One suspect fewer", idea=Idea.EVIDENCE, practice=True)
def one_suspect_fewer(random: Random) -> Problem:
    ties, pays = random.sample([5, 10, 15, 20, 25, 30], 2)
    honest = 100 - ties - pays
    return number(
        f"Of 100 tables, {honest} are honest, {ties} take the ties, and {pays} push ties but pay "
        "less for a blackjack. You sit at one, picked at random. Your first round is a tie, and it "
        f"is pushed. What is the chance now that your table is honest? {_AS_A_SHARE}",
        honest / (honest + pays),
        {
            "That is the prior. Which tables could not have pushed a tie?": honest / 100,
            "The tables that pay less push ties too, so they are still suspects.": 1,
            "It is the tables that take the ties that are ruled out.": honest / (honest + ties),
        },
        working="A table that takes the ties never pushes one, so its likelihood is 0.\n"
        f"The other two kinds push equally often, which leaves {honest} + {pays} = "
        f"{honest + pays} tables.\n"
        f"{honest} ÷ {honest + pays} = {honest / (honest + pays):.4g}.",
    )


@task("13.meaning", "What a flag means", idea=Idea.EVIDENCE, practice=True)
def what_a_flag_means(random: Random) -> Problem:
    thing, bad, good, tester = random.choice(_TESTS)
    # In 100: how many are bad, and how many of the bad and of the good are flagged.
    rare = random.choice([1, 2]), random.choice([80, 90, 95]), random.choice([5, 8, 10])
    common = random.choice([20, 25, 30]), random.choice([90, 95]), random.choice([10, 15])
    blind = random.choice([2, 5, 10]), (either := random.choice([30, 40, 60, 70])), either
    prior, caught, alarm = random.choice([rare, rare, common, common, blind])
    rightly, wrongly = prior * caught, (100 - prior) * alarm

    still_good = f"The flag counts against it, but it is still probably {good}."
    now_bad = f"The flag counts against it, and it is now probably {bad}."
    no_news = f"The chance that it is {bad} is {prior}%, as it was before."
    options = {
        still_good: f"Picture 10,000 {thing}s, and count the flagged ones of each kind. Which "
        "are there more of?"
        if caught > alarm
        else "Compare the two likelihoods. Is a flag any likelier for one kind than the other?",
        now_bad: f"That leaves out the prior. There are far more {good} {thing}s, and some of "
        "those are flagged too.",
        no_news: f"That is the prior. A flag is likelier if it is {bad}, so it is evidence.",
        f"The chance that it is {bad} is {caught}%, now that it has been flagged.": (
            f"That is the chance of a flag, given that it is {bad}. You want the other way round."
        ),
        f"The chance that it is {good} is {alarm}%, now that it has been flagged.": (
            f"That is a share of all the {good} {thing}s. You want a share of the flagged ones."
        ),
    }
    right = no_news if caught == alarm else now_bad if rightly > wrongly else still_good
    return choice(
        f"Suppose that {prior}% of {thing}s are {bad}, and the rest are {good}. {tester} flags "
        f"{caught}% of the {bad} ones, and {alarm}% of the {good} ones. One {thing}, picked at "
        "random, has just been flagged. What should you make of that?",
        options | {right: RIGHT},
        working=f"Of 10,000 {thing}s, {100 * prior:,} are {bad}, and {rightly:,} of those are "
        "flagged.\n"
        f"The other {100 * (100 - prior):,} are {good}, and {wrongly:,} of those are flagged.\n"
        f"So the chance that it is {bad} was {prior}%, and is now {rightly:,} ÷ "
        f"{rightly + wrongly:,}, or {rightly / (rightly + wrongly):.0%}.",
        shuffle=random,
    )


@task("13.given", "Which way round?", idea=Idea.EVIDENCE, practice=True)
def which_way_round(random: Random) -> Problem:
    thing, bad, good, tester = random.choice(_TESTS)
    share = random.choice([15, 20, 25, 30, 35, 40, 60, 65, 70])
    chance, given = random.choice(
        [(bad, "flagged"), ("flagged", bad), (good, "flagged"), ("flagged", good)]
    )
    return choice(
        f"{tester} flags {thing}s that seem to be {bad}. A report on how well that works says "
        f"that P({chance} | {given}) = {share / 100}. What does this tell you?",
        {
            f"Of the {given} {thing}s, {share}% are {chance}.": RIGHT,
            f"Of the {chance} {thing}s, {share}% are {given}.": (
                "That is the other way round, which can be a very different number. What you are "
                "given comes after the bar."
            ),
            f"Of all {thing}s, {share}% are both {chance} and {given}.": (
                f"The bar does not mean “and”. It tells you to count only among the {given} ones."
            ),
            f"Of all {thing}s, {share}% are {chance}.": (
                f"That is P({chance}), which leaves out what you are given."
            ),
        },
        working=f"The bar is read “given”, so keep only the {given} {thing}s.\n"
        f"The {share / 100} is the share of those that are {chance}.",
        shuffle=random,
    )
