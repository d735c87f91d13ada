"""Diagnoses that the turns, the exercises and the practice share."""

from blackjack_kit.authoring import Idea

NO_ROOT = Idea.MARGINS.mistake(
    "The standard deviation of a total grows with the square root of n, and not with n itself."
)
JUST_ONE = Idea.MARGINS.mistake(
    "That uses the standard deviation of just one. For a total, multiply it by the root of n."
)
OF_AN_AVERAGE = Idea.MARGINS.mistake(
    "Dividing by the square root of n gives the spread of an average. For a total, multiply."
)
OTHER_SIDE = Idea.CHANCES.mistake(
    "That is the other side of the cut. Like a table of z-scores, cdf gives the share below it."
)
NO_MEAN = "That measures from zero. Subtract the mean of the total first."
MEANS_SIGN = "The mean is negative, so subtracting it makes the number bigger. Check that sign."
NOT_DIVIDED = "That is the distance from the mean, in chips. Divide it by the standard deviation."
