"""The running process: the command line, the Discord client, the store and the workers."""
