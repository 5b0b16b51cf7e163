"""A battle as data: specs, entities, frames, commands and random streams. It runs no rules."""
