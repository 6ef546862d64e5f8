"""The short things typed after the data: options, and answers to check."""
