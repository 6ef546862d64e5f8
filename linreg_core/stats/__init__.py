"""Data in, frozen results out. No sentences and no drawing."""
