"""Rules text, written from the same steps, triggers and hooks that the engine runs."""
