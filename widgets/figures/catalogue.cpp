#include "widgets/figures/catalogue.h"

#include "widgets/figures/dam_map.h"
#include "widgets/figures/readings_figure.h"

namespace plumbline {
namespace {

/// Adapts a figure that is quick to make, and so takes no Progress.
auto quick(Figure (*make)(const FigureSubject&)) {
    return [make](const FigureSubject& subject, const Progress&) { return make(subject); };
}

} // namespace

const std::vector<FigureKind>& figureKinds() {
    static const std::vector<FigureKind> kinds{
        {"map", Message::tr("Dam map, by zone"), quick(zoneMap)},
        {"readings", Message::tr("Readings, reservoir level and air temperature"), quick(readingsFigure)},
    };
    return kinds;
}

const FigureKind& figureKind(std::string_view name) {
    std::vector<std::string> names;
    for (const FigureKind& kind : figureKinds()) {
        if (kind.name == name) {
            return kind;
        }
        names.push_back(kind.name);
    }
    throw unknownChoice(name, names);
}

} // namespace plumbline
