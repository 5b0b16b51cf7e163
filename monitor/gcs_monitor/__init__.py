"""The Game Card Monitor. It draws the records of a journal, and runs no rules."""

from gcs_monitor.app import MonitorApp
from gcs_monitor.monitor import Monitor

__all__ = ["Monitor", "MonitorApp"]
