"""A maximising integer programme, gathered in lists and handed to HiGHS in one call."""

import highspy


class IntegerProgramme:
    def __init__(self):
        self.points, self.most = [], []
        self.row_starts, self.columns, self.weights = [0], [], []
        self.row_least, self.row_most = [], []

    def variable(self, most, points=0):
        self.points.append(points)
        self.most.append(most)
        return len(self.points) - 1

    def at_most(self, weights, most, least=-highspy.kHighsInf):
        self.columns += weights
        self.weights += weights.values()
        self.row_starts.append(len(self.columns))
        self.row_least.append(least)
        self.row_most.append(most)

    def exactly(self, weights, value):
        self.at_most(weights, value, least=value)

    def maximum(self):
        if not any(self.points):
            return 0
        model = highspy.HighsLp()
        model.sense_ = highspy.ObjSense.kMaximize
        model.num_col_, model.num_row_ = len(self.points), len(self.row_most)
        model.col_cost_, model.col_upper_ = self.points, self.most
        model.col_lower_ = [0] * len(self.points)
        model.integrality_ = [highspy.HighsVarType.kInteger] * len(self.points)
        model.row_lower_, model.row_upper_ = self.row_least, self.row_most
        matrix = model.a_matrix_
        matrix.format_ = highspy.MatrixFormat.kRowwise
        matrix.start_, matrix.index_, matrix.value_ = self.row_starts, self.columns, self.weights

        solver = highspy.Highs()
        solver.setOptionValue("output_flag", False)
        solver.setOptionValue("threads", 1)
        solver.setOptionValue("mip_rel_gap", 0.0)
        # On models this small the heuristic takes several times as long as the whole proof.
        solver.setOptionValue("mip_heuristic_run_feasibility_jump", False)
        solver.passModel(model)
        solver.run()
        if solver.getModelStatus() != highspy.HighsModelStatus.kOptimal:
            raise RuntimeError(f"HiGHS proved no optimum: {solver.getModelStatus()}")
        return round(solver.getObjectiveValue())
