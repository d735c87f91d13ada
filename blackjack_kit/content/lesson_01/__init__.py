"""Take a seat."""
