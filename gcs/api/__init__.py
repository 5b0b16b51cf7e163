"""The public facades, `Battle` and `Run`, with their handles and views."""
