#include "core/study/stages/guard_share.h"

namespace plumbline {

std::optional<GuardShare> guardShareOf(std::span<const ModeModel> models, Index target,
                                       const Predictions& test) {
    if (test.days.empty()) {
        return std::nullopt;
    }
    Vector ridge = Vector::Zero(test.predicted.size());
    for (const ModeModel& mode : models) {
        const Matrix part = mode.model->predict(*mode.table, test.days).guarded;
        if (part.size() == 0) {
            return std::nullopt;
        }
        ridge += part.col(target);
    }
    const Vector swing = test.predicted.array() - test.predicted.mean();
    return GuardShare{.ridge = swing.isZero(0) ? missing : swing.dot(ridge) / swing.squaredNorm(),
                      .ridgeRmse = score(test.measured, ridge).rmse};
}

} // namespace plumbline
