"""Importing this registers `gcs/Battle-v0` and `gcs/Run-v0` with Gymnasium."""

try:
    from gymnasium import register
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "gcs.gym needs Gymnasium: install gcs with its extra, as in pip install '.[gym]'",
        name=error.name,
    ) from None

register("gcs/Battle-v0", "gcs.gym.battles:BattleEnv", max_episode_steps=1000)
register("gcs/Run-v0", "gcs.gym.runs:RunEnv", max_episode_steps=10_000)
