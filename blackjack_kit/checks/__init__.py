"""Checking exercises, giving hints and keeping progress."""
