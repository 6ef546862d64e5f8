"""Numbers in, sentences out. All rounding and notation is decided in this package."""
