"""What every layer may use: errors, folders, phases and positions in files."""
