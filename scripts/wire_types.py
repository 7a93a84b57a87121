"""Makes the client's types from the server's own. `npm run types` runs it, with the generator on PATH."""

import json
import subprocess
from pathlib import Path

from scorpion_core.wire.schema import protocol_schema
from scorpion_server.web.api.schemas import openapi_json

FOLDER = Path(__file__).parents[1] / "client_web/scorpion_web/static/js/platform/net/generated"


def protocol_as_openapi() -> bytes:
    """The generator reads only OpenAPI, whose schemas are JSON Schema under another name."""
    document = {
        "openapi": "3.1.0",
        "info": {"title": "The socket's messages", "version": "1"},
        "components": {"schemas": protocol_schema()["$defs"]},
    }
    return json.dumps(document).replace("#/$defs/", "#/components/schemas/").encode()


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, document in (("http", openapi_json()), ("socket", protocol_as_openapi())):
        # The schemas say for themselves which fields are always there.
        command = ["openapi-typescript", "--default-non-nullable=false"]
        types = subprocess.run(command, input=document, stdout=subprocess.PIPE, check=True).stdout
        (FOLDER / f"{name}.d.ts").write_bytes(types)


if __name__ == "__main__":
    main()
