"""The project that ends the course: a worksheet with a rubric, and no lesson."""
