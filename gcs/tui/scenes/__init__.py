"""What is on the screen, and what keys and clicks do there."""
