#include "core/figures/catalogue.h"

#include <algorithm>

namespace plumbline {

const Point& FigureSubject::point() const {
    if (!pointName.empty()) {
        return record().point(pointName);
    }
    if (!runs.empty() && !runs.front().run->points.empty()) {
        return record().point(runs.front().run->points.front().point);
    }
    if (record().points.empty()) {
        throw Error(Message::tr("The project has no points. Import some readings first."));
    }
    return record().points.front();
}

std::vector<StoredRun> FigureSubject::runsOfPoint() const {
    const std::string& name = point().name;
    std::vector<StoredRun> found = runs.empty() ? project->runs : runs;
    std::erase_if(found, [&](const StoredRun& stored) { return stored.run->resultOf(name) == nullptr; });
    if (found.empty()) {
        throw Error((runs.empty() ? Message::tr("No run predicts %1. Train a model of it first.")
                                  : Message::tr("No chosen run predicts %1. Choose another point or run."))
                        .arg(name));
    }
    return found;
}

StoredRun FigureSubject::run() const {
    return runsOfPoint().back();
}

} // namespace plumbline
