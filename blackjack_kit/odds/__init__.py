"""Strategies and what they are worth."""
