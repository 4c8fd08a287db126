"""Multinomial logistic regression by Newton's method, where any of several candidates may be right."""

from collections.abc import Sequence

import numpy as np

from benchmarks.decision.cases import Case

# How hard a weight is drawn to zero, and the two weights of one cue to each other.
SHRINKAGE, TOGETHER = 0.3, 1.0
STEPS = 20


class _Rows:
    """The cases of one kind, addressed or overheard, with a row for each candidate."""

    def __init__(self, cases: Sequence[Case], cues: Sequence[str]) -> None:
        column, sizes = {cue: at for at, cue in enumerate(cues)}, [len(case.candidates) for case in cases]
        self.starts, self.case = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(cases)), sizes)
        self.cues = np.zeros((sum(sizes), len(cues)), np.float32)
        for row, candidate in enumerate(each for case in cases for each in case.candidates):
            for cue, size in candidate.cues.items():
                self.cues[row, column[cue]] = size
        self.right = np.array([right for case in cases for right in case.right])
        self.weight = np.array([case.weight for case in cases])

    def _shares(self, sums: np.ndarray) -> np.ndarray:
        odds = np.exp(sums - np.maximum.reduceat(sums, self.starts)[self.case])
        return odds / np.add.reduceat(odds, self.starts)[self.case]

    def slope_and_curve(self, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        sums = (self.cues @ weights.astype(np.float32)).astype(float)
        of_all, of_right = self._shares(sums), self._shares(np.where(self.right, sums, -np.inf))
        weighed = self.cues * of_all[:, None].astype(np.float32)
        means = np.add.reduceat(weighed, self.starts)
        curve = (weighed * self.weight[self.case, None].astype(np.float32)).T @ self.cues - (
            means * self.weight[:, None]
        ).T @ means
        return ((of_all - of_right) * self.weight[self.case]).astype(np.float32) @ self.cues, curve


def fit(cases: Sequence[Case]) -> dict[str, tuple[float, float]]:
    """For each cue, its weight when the host is addressed, and when it overhears."""
    cues = sorted({cue for case in cases for each in case.candidates for cue in each.cues})
    halves = [
        _Rows([case for case in cases if case.addressed == addressed], cues) for addressed in (True, False)
    ]
    prior = np.kron([[SHRINKAGE + TOGETHER, -TOGETHER], [-TOGETHER, SHRINKAGE + TOGETHER]], np.eye(len(cues)))
    weights = np.zeros(2 * len(cues))
    for step in range(STEPS):
        slope, curve = prior @ weights, prior.copy()
        for at, half in enumerate(halves):
            part = slice(at * len(cues), (at + 1) * len(cues))
            own_slope, own_curve = half.slope_and_curve(weights[part])
            slope[part] += own_slope
            curve[part, part] += own_curve
        # Far from the best, a whole step overshoots.
        weights -= min(0.2 * (step + 1), 1) * np.linalg.solve(curve, slope)
    pairs = weights.reshape(2, -1).T.round(2) + 0.0
    return {cue: (float(first), float(second)) for cue, (first, second) in zip(cues, pairs, strict=True)}
