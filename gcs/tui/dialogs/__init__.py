"""Dialogs, menus and reference pages, made of Textual widgets."""
