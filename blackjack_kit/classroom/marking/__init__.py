"""Marking a folder of submitted notebooks."""
