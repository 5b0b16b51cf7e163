from __future__ import annotations

import json

from gcs.cli.options import Bare, ContentPaths, Plugins, load_content


def command(paths: ContentPaths = None, plugin: Plugins = None, bare: Bare = False) -> None:
    """Print the JSON Schema of a content file, for editors.

    With --content, it knows that content's own keywords, resources, zones and stops.

    Example: gcs schema > my_mod/gcs.schema.json
    """
    from gcs.authoring.schema import content_schema
    from gcs.loading import vocabulary

    library = load_content(paths, bare, plugin).library if paths or not bare else None
    print(json.dumps(content_schema(vocabulary(plugin or ()), library, bool(paths)), indent=1))
