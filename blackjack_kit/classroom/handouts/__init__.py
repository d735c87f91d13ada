"""Lessons, worksheets and keys as HTML to print, and to do with a pencil."""
