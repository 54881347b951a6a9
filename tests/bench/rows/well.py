"""A transfer-function model of the same well: recharge from rain and evaporation, the river, and a noise model."""

import numpy as np
import pandas as pd
import pastas as ps

TITLE = "`recommended`, a well of 20 daily years, with its back-tests and band"
PEER, TARGET, TOLERANCE = "pastas", 2, 0.25

ps.set_log_level("ERROR")


def prepare(columns, test_days):
    dates = pd.date_range("1970-01-01", periods=len(columns))
    river, air, rain, head = (pd.Series(column, dates) for column in columns.T)
    tested = int(test_days.item())

    def test_error():
        model = ps.Model(head[:-tested])
        model.add_stressmodel(ps.RechargeModel(rain, 0.15 * air, ps.Gamma(), "recharge"))
        model.add_stressmodel(ps.StressModel(river - river.mean(), ps.Exponential(), "river", settings="waterlevel"))
        model.add_noisemodel(ps.ArNoiseModel())
        model.solve(report=False)
        errors = head[-tested:] - model.simulate(tmin=dates[-tested], tmax=dates[-1])
        return np.sqrt((errors**2).mean())

    return test_error
