"""Tools for those who write content: a starter mod, the schema, browsing and reloading."""
