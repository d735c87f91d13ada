"""Joining the folders that `grade` wrote into one record of a term."""
