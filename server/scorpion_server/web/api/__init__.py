"""The HTTP routes. Each module here has `routes`, and is served and described without being listed."""

import pkgutil
from importlib import import_module

from scorpion_server.web.routes import Routes


def all_routes() -> list[Routes]:
    return [import_module(f"{__name__}.{module.name}").routes for module in pkgutil.iter_modules(__path__)]
