"""Keeping a notebook's code to its own folder, as docs/reference/confinement.md describes."""
