import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

MEASURED_SITE = (sys.executable, "-m", "benchmarks.site")
SOURCE = {"PYTHONPATH": str(Path(__file__).parent.parent)}


@dataclass(frozen=True)
class Comparison:
    work: str
    measured: float
    baseline: float
    unit: str
    most: float
    """The highest ratio that meets the target."""

    @property
    def holds(self) -> bool:
        return self.measured / self.baseline <= self.most

    def __str__(self) -> str:
        figures = f"{self.measured:.4g} against {self.baseline:.4g} {self.unit}"
        ratio = f"{self.measured / self.baseline:.2f} times (at most {self.most:g})"
        return f"{'ok  ' if self.holds else 'SLOW'} {self.work}: {figures}, {ratio}"


def milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def processor_milliseconds(work: Callable[[], object]) -> float:
    """Leaves out waiting for the disk, and for other programs."""
    began = time.process_time()
    work()
    return (time.process_time() - began) * 1000


def best_of_each(runs: int, *works: Callable[[], float]) -> list[float]:
    """In turns, so that a busy moment costs all of them alike."""
    return [
        min(times) for times in zip(*([work() for work in works] for _ in range(runs)), strict=True)
    ]


def percentile_95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]
