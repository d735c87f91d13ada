"""The primer, which has no tasks."""
