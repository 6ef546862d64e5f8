"""Text or a file in; a Dataset, a question, or an error that names the cause out.

cleaning    strip markup and unify signs
tokens      find the cells, and the gaps between them
layouts/    each proposes a Table of cells, if the text has its shape
text        accept one proposal, ask, or refuse
columns     choose the x and y columns
pairs       keep or skip each row
values      turn a column's cells into numbers, with `numerals`, `marks` and `times`
figures/    problems with no pairs: equations, summary statistics, program output
"""
