"""Plays as release 1.0.0 kept them: entries of lines, each under the key of a step."""
