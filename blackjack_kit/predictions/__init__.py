"""Predictions: the question, a learner's guess, a class's poll, and the answer."""
