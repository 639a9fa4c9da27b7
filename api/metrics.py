"""The health report as Prometheus metrics."""

from prometheus_client import CollectorRegistry, Gauge, generate_latest

from memhouse.contract.admin import Health


def metrics_of(health: Health) -> bytes:
    registry = CollectorRegistry()
    Gauge("memhouse_ok", "1 if every check passes.", registry=registry).set(health.ok)
    passing = Gauge("memhouse_check_ok", "1 if this check passes.", ["check"], registry=registry)
    figures: dict[str, Gauge] = {}
    for check in health.checks:
        passing.labels(check.name).set(check.ok)
        for name, figure in check.figures.items():
            if name not in figures:
                figures[name] = Gauge(
                    f"memhouse_{name}", name.replace("_", " "), ["check"], registry=registry
                )
            figures[name].labels(check.name).set(figure)
    return generate_latest(registry)
