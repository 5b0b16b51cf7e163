"""What authors write, as pydantic models: one module for each family of sections."""
