"""Where a learner stands in the course: the home page, `progress`, and the figures behind both."""
