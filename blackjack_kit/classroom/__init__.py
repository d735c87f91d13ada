"""Getting the course to the people who take it."""
