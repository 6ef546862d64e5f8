"""Discord's side of a conversation: messages, buttons, forms, and the life of one interaction."""
