"""The one reader of numbers that people type. Start with numbers.py."""
