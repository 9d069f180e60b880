"""What a field allows, in words. pydantic and msgspec both describe a type as a JSON schema, so one reader serves."""

from typing import Any

Schema = dict[str, Any]


def in_words(schema: Schema) -> str:
    """Such as `a whole number from 1 to 100, or none`."""
    if options := schema.get("anyOf") or schema.get("oneOf"):
        return ", or ".join(map(in_words, options))
    if "enum" in schema or "const" in schema:
        return f"one of {', '.join(map(str, schema.get('enum') or [schema['const']]))}"
    match schema.get("type"):
        case "integer" | "number" as kind:
            return ("a whole number" if kind == "integer" else "a number") + _range(schema, "minimum", "maximum")
        case "string":
            length = _range(schema, "minLength", "maxLength")
            return f"text{length} characters" if length else "text"
        case "array":
            count = _range(schema, "minItems", "maxItems")
            each = f", each {in_words(schema['items'])}" if schema.get("items") else ""
            return f"a list{count}{' items' if count else ''}{each}"
        case "boolean":
            return "yes or no"
        case "null":
            return "none"
    values = schema.get("additionalProperties")
    return f"a dict, with each value {in_words(values)}" if isinstance(values, dict) else "a dict of its fields"


def _range(schema: Schema, least: str, most: str) -> str:
    low, high = schema.get(least), schema.get(most)
    if low is not None and high is not None:
        return f" from {low:,} to {high:,}"
    bounds = {"of at least": low, "of at most": high, "above": schema.get("exclusiveMinimum")}
    return "".join(f" {words} {bound:,}" for words, bound in bounds.items() if bound is not None)
