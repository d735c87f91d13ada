"""your-marks.csv, in which a teacher types marks and comments of their own."""
