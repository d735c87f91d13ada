"""What lesson.md quotes by name."""

pair = 3 / 51
