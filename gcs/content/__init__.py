"""Authored content: YAML with positions, definitions, layering and diagnostics."""
