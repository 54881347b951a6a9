#include "core/tables/gains_table.h"

#include "core/tables/comparison_tables.h"
#include "core/tables/run_tables.h"

#include <set>

namespace plumbline {

double meanRmse(const ModelGains& model, const Record& record) {
    std::set<std::string> units;
    double sum = 0;
    for (const GainCase& one : model.cases) {
        const Point* point = record.findPoint(one.point);
        units.insert(point ? point->unit : "");
        sum += one.rmse;
    }
    return units.size() == 1 ? sum / static_cast<double>(model.cases.size()) : missing;
}

Table gainsTable(const Gains& gains, const Record& record) {
    Table table{Message::tr("Test RMSE over that of %1").arg(gains.models.front().first.name),
                {Message::tr("Model"), Message::tr("Inputs"), Message::tr("Ratio"), Message::tr("Lower"),
                 Message::tr("Upper"), Message::tr("Mean RMSE"), Message::tr("Cases")},
                {},
                gains.notes()};
    std::set<Contest> contests;
    for (const ModelGains& model : gains.models) {
        const Contest contest = *contests.insert(contestOf(*model.first.run)).first;
        const bool isReference = &model == &gains.models.front();
        const PooledRatio ratio = isReference ? PooledRatio{1} : pooledRatio(model.cases);
        table.rows.push_back({model.first.name, briefContest(contest), figureOrDash(ratio.mean, 3),
                              figureOrDash(ratio.lower, 3), figureOrDash(ratio.upper, 3),
                              figureOrDash(meanRmse(model, record), 4),
                              Table::count(std::ssize(model.cases))});
    }
    if (contests.size() > 1) {
        table.notes.push_back(Message::tr("The runs see different inputs, so there is no overall winner."));
    }
    if (contests.rbegin()->protocol == Protocol::Published) {
        table.notes.push_back(publishedCaveat());
    }
    return table;
}

} // namespace plumbline
