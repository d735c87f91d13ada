"""Questions with fresh numbers: practice, the mixed review and the final check."""
