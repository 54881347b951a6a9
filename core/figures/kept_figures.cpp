#include "core/figures/kept_figures.h"

#include "core/base/plain_text.h"
#include "core/figures/dam_views.h"
#include "core/figures/figure_values.h"
#include "core/figures/styling.h"

#include <algorithm>

namespace plumbline {
namespace {

Figure drawKind(const Shared<Project>& project, const KeptFigure& kept, const std::string& kind,
                const Progress& progress) {
    FigureSubject subject{.project = project,
                          .pointName = kept.point,
                          .window = {kept.from.value_or(earliestDay), kept.to.value_or(latestDay)},
                          .dates = kept.dates,
                          .reference = kept.reference,
                          .line = kept.line,
                          .series = kept.series};
    for (const std::string& id : kept.runs) {
        subject.runs.push_back(project->run(id));
    }
    subject.pointName = subject.point().name;
    Figure figure = within(figureKind(kind).make(subject, progress), subject.window);
    if (subject.window != DayRange{} && valuesOf(figure).rows.empty()) {
        throw Error(Message::tr("The figure has nothing in that period. Widen --from and --to."));
    }
    if (!kept.view.empty()) {
        return inView(std::move(figure), project->record, viewNamed(project->record, kept.view));
    }
    return figure;
}

Figure drawPart(const Shared<Project>& project, const KeptFigure& whole, const std::string& name,
                const Progress& progress) {
    const KeptFigure* own = findKept(*project, name);
    if (!own) {
        return drawKind(project, whole, name, progress);
    }
    if (own->kind.empty()) {
        throw Error(Message::tr("\"%1\" cannot be a part of another figure.").arg(name));
    }
    FigureChoices choices = own->choices;
    choices.letters = false;
    return styled(drawKind(project, *own, own->kind, progress), choices);
}

bool hasSameLegend(const Figure& one, const Figure& other) {
    return std::ranges::equal(legendOf(one), legendOf(other), [](const Trace* left, const Trace* right) {
        return left->name == right->name && left->ink == right->ink && left->mark == right->mark;
    });
}

/// What parts repeat is said once.
void addPart(Figure& whole, Figure part) {
    for (const Message& note : std::exchange(part.notes, {})) {
        if (std::ranges::find(whole.notes, note) == whole.notes.end()) {
            whole.notes.push_back(note);
        }
    }
    whole.published = std::exchange(part.published, false) || whole.published;
    const auto explainsIt = [&](const Figure& earlier) {
        return earlier.legend != LegendPlace::None && hasSameLegend(earlier, part);
    };
    if (!part.shading && std::ranges::any_of(whole.parts, explainsIt)) {
        part.legend = LegendPlace::None;
    }
    whole.parts.push_back(std::move(part));
}

} // namespace

Figure drawKept(const Shared<Project>& project, const KeptFigure& kept, const Progress& progress) {
    if (!kept.kind.empty()) {
        return drawKind(project, kept, kept.kind, progress);
    }
    if (kept.parts.empty()) {
        throw Error(Message::tr("Only the choices of \"%1\" are kept. Export it again from its page.")
                        .arg(kept.name));
    }
    if (std::ssize(kept.parts) > KeptFigure::mostParts || kept.columns < 1 ||
        kept.columns > KeptFigure::mostParts) {
        throw Error(Message::tr("A composed figure has at most %1 parts, in 1 to %1 columns.")
                        .arg(KeptFigure::mostParts));
    }
    Figure whole{.columns = std::min(kept.columns, static_cast<int>(kept.parts.size()))};
    for (const std::string& name : kept.parts) {
        addPart(whole,
                drawPart(project, kept, name, progress.part(1.0 / static_cast<double>(kept.parts.size()))));
    }
    return whole;
}

const KeptFigure* findKept(const Project& project, std::string_view name) {
    const auto found = std::ranges::find(project.figures, nameKey(name),
                                         [](const KeptFigure& one) { return nameKey(one.name); });
    return found == project.figures.end() ? nullptr : &*found;
}

void keepFigure(Project& project, KeptFigure figure) {
    figure.name = std::string(trimmed(figure.name));
    if (figure.name.empty() ||
        std::ranges::contains(figureKinds(), nameKey(figure.name), &FigureKind::name)) {
        throw Error(Message::tr("A kept figure needs a name that is no kind's, such as \"Figure 3\"."));
    }
    if (std::ranges::contains(figure.parts, nameKey(figure.name), nameKey)) {
        throw Error(Message::tr("A composed figure cannot take the name of one of its parts."));
    }
    if (const KeptFigure* held = findKept(project, figure.name)) {
        project.figures[held - project.figures.data()] = std::move(figure);
    } else {
        project.figures.push_back(std::move(figure));
    }
}

void forgetFigure(Project& project, std::string_view name) {
    const KeptFigure* held = findKept(project, name);
    if (!held) {
        throw Error(Message::tr("The project keeps no figure \"%1\".").arg(std::string(name)));
    }
    for (const KeptFigure& other : project.figures) {
        if (std::ranges::contains(other.parts, nameKey(name), nameKey)) {
            throw Error(Message::tr(R"("%1" is a part of "%2". Forget that figure first.)")
                            .arg(held->name)
                            .arg(other.name));
        }
    }
    project.figures.erase(project.figures.begin() + (held - project.figures.data()));
}

} // namespace plumbline
