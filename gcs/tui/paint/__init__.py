"""Pure functions from views to cells. Nothing here reads a run or sends a command."""
