from __future__ import annotations

import json

from gcs.cli.options import AlwaysBare, Plugins


def command(plugin: Plugins = None, bare: AlwaysBare = False) -> None:
    """Print the JSON Schema of a content file, for editors.

    Example: gcs schema > my_mod/gcs.schema.json
    """
    from gcs.authoring.schema import content_schema
    from gcs.loading import vocabulary

    print(json.dumps(content_schema(vocabulary(plugin or ())), indent=1))
