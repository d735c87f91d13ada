"""Judging answers, and finding a course's tasks. Nothing here knows any lesson."""
