"""Starting the window, its loop, and the stack of scenes."""
