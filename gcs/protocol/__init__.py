"""`gcs serve`: games over JSON-RPC, on standard input and output."""
