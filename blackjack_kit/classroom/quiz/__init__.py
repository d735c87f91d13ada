"""A different paper for each student, from the practice questions."""
