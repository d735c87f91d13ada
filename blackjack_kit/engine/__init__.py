"""The game itself, on the standard library alone. Every rule is written here, once."""
