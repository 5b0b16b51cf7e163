"""What one seat may know. `visibility` decides that, and the rest reads it into frozen values."""
