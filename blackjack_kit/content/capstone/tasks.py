"""The rubric. Its words also fit the report on parcels, for a student who opts out of betting."""

from blackjack_kit.authoring import Idea, rubric_row

RUBRIC = [
    rubric_row(
        "capstone.1",
        "Plan",
        "Predicts with a reason, and justifies the number of rounds from the size of a gap",
        "Fixes both beforehand, without reasons",
        "Chooses either after seeing results",
        idea=Idea.MARGINS,
        hints=[
            "Of 100 hands, about how many would your rule change? By how much of a bet each time?",
            "To see a gap, the margin must be no bigger. That takes (200 / gap) ** 2 rounds.",
        ],
    ),
    rubric_row(
        "capstone.2",
        "Price",
        "Works out how often × how much, with units, and explains any gap from the exact price",
        "Gives the right price, but without the working or the comparison",
        "Confuses the rule's price with the whole edge, or what it pays with what it changes",
        idea=Idea.PRICING,
        hints=[
            "How much is the new payout minus the old. A loss that becomes a win moves 2 bets.",
            "A count has luck in it. And best play may chase your rule, unlike the robot.",
        ],
    ),
    rubric_row(
        "capstone.3",
        "Evidence",
        "Reads each interval correctly, and holds it against the exact value or the claim",
        "Gives intervals without interpreting them",
        "Gives averages alone",
        idea=Idea.EVIDENCE,
        hints=[
            "Is the exact return inside your interval? One sound interval in twenty misses it.",
            "A claim outside the interval is ruled out. One inside it fits, but is not proved.",
        ],
    ),
    rubric_row(
        "capstone.4",
        "Warning",
        "Is true, plain and short, with the cost and why luck can hide it",
        "Is true, but has jargon or no figure, or is too long",
        "Overstates, as in “you cannot win”",
        idea=Idea.LUCK,
        hints=[
            "Say what the table does, what that costs, and how you know. Then read it to a friend.",
            "Somebody who has just won will read it too. Is every sentence still true for them?",
        ],
    ),
    rubric_row(
        "capstone.5",
        "Limits",
        "Names two real limits, and how each affects the claim",
        "Names two, without their effect",
        "Names one, or says only “it is random”",
        idea=Idea.EVIDENCE,
        hints=[
            "Who played the hands that you priced? Would a person play like that?",
            "Could a different table have given the same interval as the one that you audited?",
        ],
    ),
    rubric_row(
        "capstone.6",
        "Code",
        "Runs from the top, and a reader can repeat the results",
        "Runs after a small fix",
        "Does not produce the reported figures",
        idea=Idea.PYTHON,
        about_running=True,
        hints=[
            "Restart the kernel and run all cells. Do the figures still match what you wrote?",
            "A simulation repeats only if it has a seed.",
        ],
    ),
]
