"""Describing one endpoint."""

import inspect
import re
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any, cast

import msgspec
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ComponentRegistry

from api import idempotency
from api.endpoint import ANY_FILE, Endpoint
from api.openapi.components import Schema, schema_of
from api.routing import Resource
from api.shapes.base import Upload
from api.shapes.problems import Problem
from api.wire import Renderer

PATH_TYPES: dict[str, Schema] = {
    "int": {"type": "integer", "minimum": 1},
    "slug": {"type": "string", "pattern": "^[-a-zA-Z0-9_]+$"},
    "str": {"type": "string"},
}
IF_NONE_MATCH = {
    "name": "If-None-Match",
    "in": "header",
    "description": "The `ETag` of the answer that you have. If it is still right, you get a 304.",
    "schema": {"type": "string"},
}
IDEMPOTENCY_KEY = {
    "name": idempotency.HEADER,
    "in": "header",
    "description": "Any random text. A request that is sent again with it gets the first answer, and adds nothing.",
    "schema": {"type": "string", "maxLength": idempotency.LONGEST_KEY},
}


class EndpointSchema(AutoSchema):
    def get_operation(
        self, path: str, path_regex: str, path_prefix: str, method: str, registry: ComponentRegistry
    ) -> Schema:
        self.registry, self.method = registry, method
        resource = cast(Resource, self.view)
        endpoint = resource.endpoints[method.lower()]
        summary, _gap, description = inspect.cleandoc(endpoint.function.__doc__ or "").partition("\n\n")
        headers = {"GET": [IF_NONE_MATCH], "POST": [IDEMPOTENCY_KEY]}.get(method, [])
        optional_token = method == "GET" or resource.tokenless
        operation: Schema = {
            "operationId": endpoint.function.__name__,
            "summary": summary.removesuffix("."),
            "description": description,
            "tags": [endpoint.function.__module__.rpartition(".")[2]],
            "security": [{"token": []}, {}] if optional_token else [{"token": []}],
            "parameters": [*self._in_path(path_regex), *self._in_query(endpoint), *headers],
            "requestBody": self._request(endpoint),
            "responses": self._responses(endpoint),
        }
        return {key: value for key, value in operation.items() if value}

    def _in_path(self, pattern: str) -> Iterator[Schema]:
        for converter, name in re.findall(r"<(\w+):(\w+)>", pattern):
            yield {"name": name, "in": "path", "required": True, "schema": PATH_TYPES[converter]}

    def _in_query(self, endpoint: Endpoint) -> Iterator[Schema]:
        for field in msgspec.structs.fields(endpoint.parameters["query"]) if "query" in endpoint.parameters else ():
            schema = schema_of(field.type, self.registry)
            schema |= schema.pop("anyOf", [{}])[0]  # A query has no null: one leaves the parameter out.
            described = {"description": schema.pop("description")} if "description" in schema else {}
            default = {} if field.required or field.default is None else {"default": field.default}
            yield {
                "name": field.encode_name,
                "in": "query",
                "required": field.required,
                **described,
                "schema": schema | default,
            }

    def _request(self, endpoint: Endpoint) -> Schema | None:
        if (shape := endpoint.parameters.get("body")) is None:
            return None
        media_type = "multipart/form-data" if issubclass(shape, Upload) else Renderer.media_type
        required = any(field.required for field in msgspec.structs.fields(shape))
        return {"required": required, "content": {media_type: self._content(shape)}}

    def _responses(self, endpoint: Endpoint) -> Schema:
        success: Schema = {"description": endpoint.status.phrase}
        if endpoint.download:
            file = {"schema": {"type": "string", "format": "binary"}}
            success["content"] = dict.fromkeys((ANY_FILE, *endpoint.download.media_types), file)
        elif endpoint.status != HTTPStatus.NO_CONTENT:
            success["content"] = {Renderer.media_type: self._content(endpoint.answer)}
        responses = {str(endpoint.status.value): success}
        if self.method == "GET":
            success["headers"] = {"ETag": {"schema": {"type": "string"}, "required": True}}
            responses["304"] = {"description": HTTPStatus.NOT_MODIFIED.phrase}
        problem = {"application/problem+json": {"schema": schema_of(Problem, self.registry)}}
        responses["4XX"] = {"description": "Refused. `code` says why.", "content": problem}
        responses["503"] = {"description": "Not now. Try again after `Retry-After` seconds.", "content": problem}
        return responses

    def _content(self, shape: Any) -> Schema:
        example = {"example": shape.example} if shape.example else {}
        return {"schema": schema_of(shape, self.registry), **example}
