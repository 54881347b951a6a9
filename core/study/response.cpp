#include "core/study/response.h"

#include "core/models/algebra.h"
#include "core/study/pipeline.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace plumbline {
namespace {

constexpr int daysInYear = 365;

/// A constant and the annual harmonic.
Matrix annualTerms(std::span<const Day> days) {
    Matrix terms(std::ssize(days), 3);
    for (Index i = 0; i < terms.rows(); ++i) {
        const double season = 2 * std::numbers::pi * days[i] / daysPerYear;
        terms.row(i) << 1, std::sin(season), std::cos(season);
    }
    return terms;
}

std::vector<Day> everyDayOf(DayRange range) {
    std::vector<Day> days(range.length());
    std::iota(days.begin(), days.end(), range.first);
    return days;
}

/// A record whose loads repeat a usual year, and the predictions that a run makes in it.
class UsualYear {
public:
    UsualYear(const Run& run, const Record& record, const std::string& point)
        : m_run(run),
          m_point(point),
          m_record(record),
          m_calibration(run.periodsOf(point).calibration()),
          m_read(run.resultOf(point)->predictions().within(m_calibration).days),
          m_year(everyDayOf({m_calibration.last + 1, m_calibration.last + daysInYear})) {
        // Long enough for the slowest filter to forget its start.
        constexpr int runUp = 4 * daysInYear;
        const std::vector<Day> days = everyDayOf({m_year.front() - runUp, m_year.back()});
        m_record.loads.clear();
        for (PlannedLoad planned : run.groupOf(point)->inputs.loads.loads) {
            planned.base.reset();
            const Vector daily = planned.timeline(record, m_calibration.last).values(m_calibration);
            std::vector<Day> known;
            for (const Index row : completeRows(daily)) {
                known.push_back(m_calibration.first + static_cast<Day>(row));
            }
            const auto on = [&](const std::vector<Day>& chosen) -> Vector {
                return daily(Eigen::ArrayXi::Map(chosen.data(), std::ssize(chosen)) - m_calibration.first);
            };
            if (known.empty()) {
                throw Error(
                    Message::tr("The model reads %1, which the project no longer has for its calibration "
                                "period. Train it again.")
                        .arg(planned.name));
            }
            const Vector seen = on(m_read);
            m_seen[planned.kind] = seen(completeRows(seen));
            const Vector usual = annualTerms(days) * leastSquares(annualTerms(known), on(known));
            m_record.loads.push_back(
                Load::of(planned.kind, {planned.name, {}, toSeries({days, toStdVector(usual)})}));
        }
    }

    const std::vector<Day>& days() const { return m_year; }

    /// A load on the days of the calibration readings; empty if the model does not read it.
    Vector seen(LoadKind kind) const { return m_seen.contains(kind) ? m_seen.at(kind) : Vector(); }

    /// On each day of the year.
    Vector air() const {
        return asVector(m_record.load(LoadKind::Air)->daily({m_year.front(), m_year.back()}).values);
    }

    /// On each day of the year.
    Predictions at(double level) {
        if (Load* load = m_record.load(LoadKind::Level)) {
            load->readings.values = Shared(std::vector(load->readings.size(), level));
        }
        Predictions year = predict(m_run, m_record, m_point, m_year);
        requireIntact(year.days == m_year, "usual year");
        // The band grows with time, and would not meet itself at the year's end. It is taken as at mid-year.
        Eigen::ArrayXd reach = year.upper - year.predicted;
        if (const double first = reach[0], last = reach[daysInYear - 1]; first > 0 && last > 0) {
            reach *= std::midpoint(first, last) / Eigen::ArrayXd::LinSpaced(daysInYear, first, last);
        }
        if (!year.parts.empty()) {
            const Vector& irreversible = year.parts.at(FactorKind::Ageing);
            year.predicted.array() -= irreversible.array() - irreversible[0];
        }
        year.lower = year.predicted - reach.matrix();
        year.upper = year.predicted + reach.matrix();
        return year;
    }

private:
    const Run& m_run;
    const std::string& m_point;
    Record m_record;
    DayRange m_calibration;
    std::vector<Day> m_read;
    std::vector<Day> m_year;
    std::map<LoadKind, Vector> m_seen;
};

std::optional<Responses::Range> rangeOf(const Vector& values) {
    return values.size() == 0 ? std::nullopt
                              : std::optional(Responses::Range{values.minCoeff(), values.maxCoeff()});
}

ResponseCurve curveOf(Message label, const Predictions& year, const Vector& x, std::vector<Index> rows) {
    std::ranges::sort(rows, {}, [&](Index row) { return x[row]; });
    return {std::move(label), x(rows), year.predicted(rows), year.lower(rows), year.upper(rows)};
}

/// From one row of the year to another, through its end if need be.
std::vector<Index> rowsBetween(Index first, Index last) {
    std::vector<Index> rows{first};
    while (rows.back() != last) {
        rows.push_back((rows.back() + 1) % daysInYear);
    }
    return rows;
}

Vector monthsOf(const std::vector<Day>& days) {
    return Vector::NullaryExpr(std::ssize(days), [&](Index i) {
        return 12 * (days[i] - dayOf(Date{dateOf(days[i]).year, 1, 1}).value_or(days[i])) / daysPerYear;
    });
}

} // namespace

bool hasResponses(const Run& run) {
    return run.request.protocol == Protocol::Causal && run.request.recipe.task() == Task::Loads;
}

Responses responsesOf(const Run& run, const Record& record, const std::string& point,
                      const Progress& progress) {
    if (!hasResponses(run)) {
        throw Error(
            Message::tr("Response curves need a causal run that reads the loads alone, such as one of the "
                        "recipe \"recommended\"."));
    }
    UsualYear usual(run, record, point);
    Responses responses{.levels = rangeOf(usual.seen(LoadKind::Level)),
                        .temperatures = rangeOf(usual.seen(LoadKind::Air)),
                        .medianLevel = median(usual.seen(LoadKind::Level))};

    const Predictions year = usual.at(responses.medianLevel);
    std::array<Index, 2> seasons{};
    std::array<Message, 2> labels{Message::tr("January"), Message::tr("July")};
    if (responses.temperatures) {
        const Vector air = usual.air();
        labels = {Message::tr("Coldest season, %1 °C").arg(air.minCoeff(&seasons.front()), 0),
                  Message::tr("Warmest season, %1 °C").arg(air.maxCoeff(&seasons.back()), 0)};
        responses.toSeason = {
            curveOf(Message::tr("As the year warms"), year, air, rowsBetween(seasons[0], seasons[1])),
            curveOf(Message::tr("As the year cools"), year, air, rowsBetween(seasons[1], seasons[0]))};
    } else {
        const Vector months = monthsOf(usual.days());
        (months.array() - 0.5).abs().minCoeff(&seasons.front());
        (months.array() - 6.5).abs().minCoeff(&seasons.back());
        responses.toSeason = {
            curveOf(Message::tr("Through the year"), year, months, rowsBetween(0, daysInYear - 1))};
    }

    if (responses.levels && responses.levels->highest > responses.levels->lowest) {
        constexpr Index steps = 37;
        const auto [lowest, highest] = *responses.levels;
        const double margin = (highest - lowest) / 10;
        const Vector levels = Vector::LinSpaced(steps, lowest - margin, highest + margin);
        for (const Message& label : labels) {
            responses.toLevel.push_back({label, levels, levels, levels, levels});
        }
        for (Index i = 0; i < steps; ++i) {
            progress.advance(1.0 / steps);
            const Predictions held = usual.at(levels[i]);
            for (std::size_t k = 0; k < seasons.size(); ++k) {
                responses.toLevel[k].expected[i] = held.predicted[seasons[k]];
                responses.toLevel[k].lower[i] = held.lower[seasons[k]];
                responses.toLevel[k].upper[i] = held.upper[seasons[k]];
            }
        }
    }
    return responses;
}

} // namespace plumbline
