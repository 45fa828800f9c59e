"""Saved plays and settings."""
