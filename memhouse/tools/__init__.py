"""An assistant's tools, defined once for OpenAI, Anthropic and MCP."""
