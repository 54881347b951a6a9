#include "core/factors/factor_table.h"

#include <cmath>

namespace plumbline {
namespace {

template <class Predicate>
std::vector<Index> columnsWhere(const std::vector<Factor>& factors, Predicate matches) {
    std::vector<Index> columns;
    for (Index column = 0; column < std::ssize(factors); ++column) {
        if (matches(factors[column])) {
            columns.push_back(column);
        }
    }
    return columns;
}

} // namespace

EnumNames<FactorKind> namesOf(FactorKind /*tag*/) {
    return {{FactorKind::Hydrostatic, "hydrostatic", Message::tr("Hydrostatic")},
            {FactorKind::Thermal, "thermal", Message::tr("Thermal")},
            {FactorKind::Tailwater, "tailwater", Message::tr("Tailwater")},
            {FactorKind::Rain, "rain", Message::tr("Rainfall")},
            {FactorKind::OtherLoad, "other-load", Message::tr("Other loads")},
            {FactorKind::Ageing, "ageing", Message::tr("Ageing")},
            {FactorKind::Spatial, "spatial", Message::tr("Spatial")},
            {FactorKind::OwnPast, "own-past", Message::tr("Own past")}};
}

EnumNames<FactorRole> namesOf(FactorRole /*tag*/) {
    return {{FactorRole::Depth, "depth", Message::tr("Depth of water")},
            {FactorRole::DepthPower, "depth-power", Message::tr("Power of the depth")},
            {FactorRole::DelayedDepth, "delayed-depth", Message::tr("Delayed depth")},
            {FactorRole::Temperature, "temperature", Message::tr("Air temperature")},
            {FactorRole::Wetting, "wetting", Message::tr("Wetting of the face")},
            {FactorRole::Harmonic, "harmonic", Message::tr("Season")},
            {FactorRole::Thermometer, "thermometer", Message::tr("Thermometer")},
            {FactorRole::Tailwater, "tailwater", Message::tr("Tailwater level")},
            {FactorRole::Rain, "rain", Message::tr("Rainfall")},
            {FactorRole::OtherLoad, "other-load", Message::tr("Other load")},
            {FactorRole::Time, "time", Message::tr("Time")},
            {FactorRole::LogTime, "log-time", Message::tr("Logarithm of time")},
            {FactorRole::Neighbour, "neighbour", Message::tr("Neighbour")},
            {FactorRole::OwnPast, "own-past", Message::tr("Previous reading")}};
}

FactorKind Factor::kind() const {
    switch (role) {
    case FactorRole::Depth:
    case FactorRole::DepthPower:
    case FactorRole::DelayedDepth:
        return FactorKind::Hydrostatic;
    case FactorRole::Temperature:
    case FactorRole::Wetting:
    case FactorRole::Harmonic:
    case FactorRole::Thermometer:
        return FactorKind::Thermal;
    case FactorRole::Tailwater:
        return FactorKind::Tailwater;
    case FactorRole::Rain:
        return FactorKind::Rain;
    case FactorRole::OtherLoad:
        return FactorKind::OtherLoad;
    case FactorRole::Time:
    case FactorRole::LogTime:
        return FactorKind::Ageing;
    case FactorRole::Neighbour:
        return FactorKind::Spatial;
    case FactorRole::OwnPast:
        break;
    }
    return FactorKind::OwnPast;
}

Factor ownPastOf(const std::string& point) {
    return {point + "(t−1)", FactorRole::OwnPast};
}

bool FactorTable::isComplete(Day day) const {
    return span().contains(day) && !values.row(day - firstDay).hasNaN();
}

Matrix FactorTable::on(std::span<const Day> days) const {
    Matrix rows(std::ssize(days), values.cols());
    for (Index i = 0; i < rows.rows(); ++i) {
        rows.row(i) = values.row(days[i] - firstDay);
    }
    return rows;
}

Matrix FactorTable::window(Day last, int length) const {
    Matrix rows(length, values.cols());
    for (Index column = 0; column < values.cols(); ++column) {
        double value = missing;
        for (int back = 0; back < length; ++back) {
            const Index row = last - firstDay - back;
            if (row >= 0 && !std::isnan(values(row, column))) {
                value = values(row, column);
            }
            rows(length - 1 - back, column) = value;
        }
    }
    return rows;
}

std::vector<Index> FactorTable::columnsOf(FactorRole role) const {
    return columnsWhere(factors, [role](const Factor& factor) { return factor.role == role; });
}

std::vector<Index> FactorTable::columnsOf(FactorKind kind) const {
    return columnsWhere(factors, [kind](const Factor& factor) { return factor.kind() == kind; });
}

FactorTable FactorTable::withColumns(std::span<const Index> columns) const {
    FactorTable chosen{firstDay, {}, values(Eigen::all, columns)};
    for (const Index column : columns) {
        chosen.factors.push_back(factors[column]);
    }
    return chosen;
}

void FactorTable::append(Factor factor, const VectorView& column) {
    factors.push_back(std::move(factor));
    values.conservativeResize(column.size(), std::ssize(factors));
    values.rightCols<1>() = column;
}

} // namespace plumbline
