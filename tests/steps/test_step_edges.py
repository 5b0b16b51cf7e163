from pathlib import Path

import gcs
from gcs.lab.scenarios import run_scenario

EDGES = Path(__file__).with_name("step_edges.yaml")


def test_edges_of_the_steps():
    content = gcs.load(EDGES.parents[2] / "cookbook", EDGES, bare=True)
    own = [one for one in content.scenarios.values() if one.position.file.endswith(EDGES.name)]
    assert len(own) > 20
    assert [str(failure) for one in own for failure in run_scenario(content, one)] == []
