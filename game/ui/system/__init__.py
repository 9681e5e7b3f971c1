"""The operating system's window and sound."""
