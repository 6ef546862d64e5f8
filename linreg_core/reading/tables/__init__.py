"""From a table of cells to a Dataset: its header, its x and y columns, and its rows."""
