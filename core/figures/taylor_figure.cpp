#include "core/figures/taylor_figure.h"

#include "core/figures/comparison_figures.h"
#include "core/figures/traces.h"

#include <cmath>
#include <numbers>

namespace plumbline {
namespace {

struct TaylorSpot {
    double x = 0;
    double y = 0;
    const ComparedRun* run = nullptr;
    Ink ink;
};

/// A square that stands on the axis.
struct TaylorView {
    double left = 0;
    double size = 0;

    double right() const { return left + size; }
    bool holds(const TaylorSpot& spot) const {
        return spot.x >= left && spot.x <= right() && spot.y <= 0.95 * size;
    }
};

std::vector<TaylorSpot> taylorSpots(const Comparison& comparison) {
    const auto inks = distinctInks(runsOf(comparison));
    std::vector<TaylorSpot> spots;
    for (const ComparedRun& run : comparison.runs) {
        // A constant prediction has no correlation, and sits at the origin whatever its angle.
        const double r =
            std::isnan(run.taylor.correlation) ? 0 : std::clamp(run.taylor.correlation, -1.0, 1.0);
        const double radius = run.taylor.predictedDeviation;
        spots.push_back({radius * r, radius * std::sqrt(1 - r * r), &run, inks.at(run.stored.id)});
    }
    return spots;
}

/// The view of the readings and of the spots within `reach` of them, with room for labels.
TaylorView viewAround(double readings, const std::vector<TaylorSpot>& spots, double reach) {
    double left = readings;
    double right = readings;
    double top = 1e-4 * readings;
    for (const TaylorSpot& spot : spots) {
        if (spot.run->taylor.centredRmse <= reach) {
            left = std::min(left, spot.x);
            right = std::max(right, spot.x);
            top = std::max(top, spot.y);
        }
    }
    const double size = std::max(1.2 * top, 1.6 * (right - left));
    return {(left + right - size) / 2, size};
}

std::vector<TaylorView> enlargements(double readings, const std::vector<TaylorSpot>& spots) {
    std::vector<TaylorView> views;
    for (double reach = 0.3 * readings; views.size() < 2; reach = views.back().size / 4) {
        const auto crowd = std::ranges::count_if(
            spots, [reach](const TaylorSpot& spot) { return spot.run->taylor.centredRmse <= reach; });
        if (crowd < (views.empty() ? 1 : 3)) {
            break;
        }
        views.push_back(viewAround(readings, spots, reach));
    }
    return views;
}

/// A round step of 1, 2 or 5 that fits into the length two to five times.
double roundStep(double length) {
    const double power = std::pow(10, std::floor(std::log10(length / 2)));
    return power * (length >= 10 * power ? 5 : length >= 4 * power ? 2 : 1);
}

class TaylorGrid {
public:
    TaylorGrid(double readings, std::string unit) : m_readings(readings), m_unit(std::move(unit)) {}

    Panel whole(double radius, bool hasNegative) const {
        const double widest = hasNegative ? std::numbers::pi : std::numbers::pi / 2;
        Panel panel = blank(hasNegative ? -1.22 * radius : 0, 1.22 * radius, 1.22 * radius);
        panel.title = Message::tr("Whole diagram");
        for (const double r : {-0.9, -0.6, -0.3, 0.0, 0.3, 0.6, 0.8, 0.9, 0.95, 0.99}) {
            if (r >= 0 || hasNegative) {
                const double sine = std::sqrt(1 - r * r);
                panel.traces.push_back(ray(r, radius));
                if (r != 0) {
                    panel.traces.push_back(text(r, 1.1 * radius * r, 1.1 * radius * sine, Ink::Muted));
                }
            }
        }
        panel.traces.push_back(arc(0, radius, 0, widest));
        panel.traces.push_back(readingsArc(widest));
        const double step = roundStep(m_readings);
        for (int i = 1; i * step < m_readings; ++i) {
            // Where a circle about the readings leaves the outer arc.
            const double error = i * step;
            const double cosine =
                (radius * radius - m_readings * m_readings - error * error) / (2 * m_readings * error);
            addErrorCircle(panel, error, std::acos(std::min(cosine, 1.0)), -0.8 * error);
        }
        return panel;
    }

    Panel enlarged(const TaylorView& view) const {
        Panel panel = blank(view.left, view.right(), view.size);
        panel.title = Message::tr("The box, enlarged");
        double lastHeight = 0;
        for (int nines = 8; nines >= 1; --nines) {
            for (const double shortfall : {1.0, 2.0, 5.0}) {
                const double r = 1 - shortfall * std::pow(10, -nines);
                const double x = view.right() - (0.06 + 0.022 * nines) * view.size;
                const double height = x * std::sqrt(1 - r * r) / r;
                if (height > lastHeight + 0.17 * view.size && height < 0.9 * view.size) {
                    panel.traces.push_back(ray(r, view.right() / r));
                    panel.traces.push_back(text(r, x, height + 0.04 * view.size, Ink::Muted));
                    panel.traces.back().labels = {Message::tr("%1").arg(r, nines)};
                    lastHeight = height;
                }
            }
        }
        panel.traces.push_back(readingsArc(std::asin(std::min(1.0, view.size / m_readings))));
        const double step = roundStep(view.size);
        for (int i = 1; i * step < view.size; ++i) {
            addErrorCircle(panel, i * step, 0,
                           std::max(-0.8 * i * step, view.left + 0.08 * view.size - m_readings));
        }
        return panel;
    }

private:
    Panel blank(double left, double right, double top) const {
        return {
            .x = {.title = withUnit(Message::tr("Standard deviation"), m_unit), .from = left, .to = right},
            .y = {.scale = Scale::Hidden, .from = 0, .to = top},
            .equalScales = true};
    }

    static Trace arc(double centre, double radius, double from, double to) {
        const Eigen::ArrayXd angles = Eigen::ArrayXd::LinSpaced(91, from, to);
        return {.ink = {Ink::Muted},
                .stroke = Stroke::Thin,
                .x = toStdVector(centre + radius * angles.cos()),
                .y = toStdVector(radius * angles.sin()),
                .inLegend = false,
                .scenery = true};
    }

    static Trace ray(double correlation, double length) {
        return {.name = Message::tr("Correlation"),
                .ink = {Ink::Faint},
                .stroke = Stroke::Thin,
                .x = {0, length * correlation},
                .y = {0, length * std::sqrt(1 - correlation * correlation)},
                .scenery = true};
    }

    static Trace text(double value, double x, double y, Ink::Role role) {
        return {.mark = Mark::Text,
                .ink = {role},
                .x = {x},
                .y = {y},
                .labels = {Message::tr("%1").arg(value)},
                .inLegend = false,
                .scenery = true};
    }

    Trace readingsArc(double widest) const {
        Trace trace = arc(0, m_readings, 0, widest);
        trace.name = Message::tr("Deviation of the readings");
        trace.stroke = Stroke::Dashed;
        trace.inLegend = true;
        return trace;
    }

    /// Its label stands `offset` to the right of the readings.
    void addErrorCircle(Panel& panel, double error, double fromAngle, double offset) const {
        Trace& circle = panel.traces.emplace_back(arc(m_readings, error, fromAngle, std::numbers::pi));
        circle.name = withUnit(Message::tr("Centred RMSE"), m_unit);
        circle.ink = {Ink::Good};
        circle.stroke = Stroke::Dotted;
        circle.inLegend = true;
        panel.traces.push_back(
            text(error, m_readings + offset, std::sqrt(error * error - offset * offset), Ink::Good));
    }

    double m_readings;
    std::string m_unit;
};

/// Spots that the closer view holds are small and have no label.
void addSpots(Panel& panel, const TaylorView& view, const TaylorView* closer,
              const std::vector<TaylorSpot>& spots) {
    if (closer) {
        panel.traces.push_back({.ink = {Ink::Text},
                                .stroke = Stroke::Thin,
                                .x = {closer->left, closer->left, closer->right(), closer->right()},
                                .y = {0, closer->size, closer->size, 0},
                                .inLegend = false,
                                .scenery = true});
    }
    for (const TaylorSpot& spot : spots) {
        if (view.holds(spot)) {
            const StoredRun& stored = spot.run->stored;
            const bool later = closer != nullptr && closer->holds(spot);
            panel.traces.push_back({.name = runName(stored),
                                    .mark = later ? Mark::Dots : Mark::Markers,
                                    .ink = spot.ink,
                                    .x = {spot.x},
                                    .y = {spot.y},
                                    .labels = {later ? Message{} : runName(stored)},
                                    .scenery = later});
        }
    }
}

/// `closeUp` keeps only the closest view that holds every run.
Figure taylorDiagram(const FigureSubject& subject, bool closeUp) {
    const Comparison comparison = comparisonOf(subject);
    const double readings = comparison.runs.front().taylor.measuredDeviation;
    if (std::isnan(readings) || readings <= 0) {
        throw Error(Message::tr("The test readings of %1 do not vary, so they have no Taylor diagram. Choose "
                                "another point.")
                        .arg(comparison.point));
    }
    const std::vector<TaylorSpot> spots = taylorSpots(comparison);
    double radius = 1.25 * readings;
    for (const ComparedRun& run : comparison.runs) {
        radius = std::max(radius, 1.1 * run.taylor.predictedDeviation);
    }
    const TaylorGrid grid(readings, subject.point().unit);
    std::vector<TaylorView> views = enlargements(readings, spots);

    Figure figure = aboutComparison(Message::tr("Taylor diagram of %1"), comparison);
    figure.panels = {grid.whole(radius, std::ranges::min(spots, {}, &TaylorSpot::x).x < 0)};
    for (const TaylorView& view : views) {
        figure.panels.push_back(grid.enlarged(view));
    }
    views.insert(views.begin(), {-radius, 2 * radius});
    if (closeUp) {
        const auto holdsAll = [&](const TaylorView& view) {
            return std::ranges::all_of(spots, std::bind_front(&TaylorView::holds, view));
        };
        const auto closest = std::find_if_not(views.begin() + 1, views.end(), holdsAll) - views.begin() - 1;
        figure.panels = {Panel(figure.panels[closest])};
        figure.panels.front().title = {};
        views = {TaylorView(views[closest])};
    }
    for (std::size_t i = 0; i < views.size(); ++i) {
        Panel& panel = figure.panels[i];
        panel.traces.push_back({.name = Message::tr("Measured"),
                                .mark = Mark::Markers,
                                .ink = {Ink::Text},
                                .x = {readings},
                                .y = {0}});
        addSpots(panel, views[i], i + 1 < views.size() ? &views[i + 1] : nullptr, spots);
    }
    figure.columns = static_cast<int>(views.size());
    figure.notes.insert(figure.notes.begin(),
                        Message::tr("Nearer to the readings is better. The diagram does not show bias."));
    return figure;
}

} // namespace

Figure taylorFigure(const FigureSubject& subject) {
    return taylorDiagram(subject, false);
}

Figure taylorCloseUp(const FigureSubject& subject) {
    return taylorDiagram(subject, true);
}

} // namespace plumbline
