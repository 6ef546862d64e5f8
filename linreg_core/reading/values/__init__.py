"""What a cell holds, and how a column of cells becomes exact numbers."""
