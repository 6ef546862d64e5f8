"""The path that every question takes, whether it came from a command, a button or a form.

intake       read data that came with the question; report errors; ask about ambiguities
which_data   otherwise, find the data that is meant
answering    ask the tutor, store the data, and send the reply with its buttons
presses      turn a pressed button or a submitted form back into a question
"""
