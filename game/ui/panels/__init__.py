"""Menus and dialogs: widgets, and the paged panel that lays them out."""
