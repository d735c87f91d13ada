"""Judging answers, finding tasks and keeping progress. Nothing here knows any lesson."""
