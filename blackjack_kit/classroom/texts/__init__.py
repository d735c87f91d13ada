"""A lesson's folder: its texts, their figures, and the notebooks that they make."""
