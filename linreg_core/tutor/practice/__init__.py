"""Practice problems: believable settings, a question on each topic, and its hints and solution."""
