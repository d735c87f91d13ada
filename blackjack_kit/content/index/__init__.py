"""The list of lessons, and the front page of the teacher's guide."""
