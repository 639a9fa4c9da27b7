"""The version of both distributions, `memhouse` and `memhouse-client`."""

VERSION = "0.2.0"
