"""One function for each thing that a student can ask. Each returns a Reply."""
