"""Every route of the application, so that a test covers one that is added later."""

from fastapi.routing import APIRoute, iter_route_contexts

from whatsit.web.app import AppContext, create_app

PAGE_FILES = {"/", "/static/{name}"}


def all_routes(deployment):
    """Return pairs of a method and a path."""
    app = create_app(AppContext(deployment, None, None))
    return [
        (method, route.path_format)
        for route in iter_route_contexts(app.routes)
        if isinstance(route.original_route, APIRoute)
        for method in route.methods
    ]
