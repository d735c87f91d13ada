"""Blackjack pays 1:1."""

INTERACTIVES = ["deal_grid", "payout_slider"]
