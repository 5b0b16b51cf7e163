"""Forecasts and previews: run the real rules on a fork, and read what happened."""

from gcs.engine.forecast.ending import forecast, has_forecast, intent_of
from gcs.engine.forecast.previews import preview

__all__ = ["forecast", "has_forecast", "intent_of", "preview"]
