#include "core/study/simulation/cantilever.h"

#include <Eigen/LU>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace plumbline {
namespace {

constexpr Index layers = 30;
constexpr double waterWeight = 9810;  // N/m³
constexpr double expansion = 1e-5;    // per °C
constexpr double diffusivity = 0.09;  // m²/day
constexpr double rockModulus = 20e9;  // Pa
constexpr double delayedShare = 0.12; // Of the elastic deflection.
constexpr double delayedDays = 45;

/// The slice cut into horizontal layers, from the foundation up.
struct Layers {
    explicit Layers(const Cantilever& slice)
        : step((slice.crest - slice.foundation) / layers),
          height(Vector::LinSpaced(layers, step / 2, slice.crest - slice.foundation - step / 2)),
          thickness(Vector::LinSpaced(layers, slice.baseThickness, slice.crestThickness)) {}

    double step;
    Vector height; ///< Of each layer's middle, above the foundation.
    Vector thickness;
};

/// Each layer's deflection for a unit curvature of each layer.
Matrix leverArms(const Layers& cut) {
    return Matrix::NullaryExpr(layers, layers, [&](Index at, Index bent) {
        return std::max(0.0, cut.height[at] - cut.height[bent]) * cut.step;
    });
}

/// Each layer's deflection for a unit pressure on each layer, without the arches.
Matrix flexibility(const Cantilever& slice, const Layers& cut) {
    const Matrix arms = leverArms(cut);
    const Vector bending = 12 / (slice.modulus * cut.thickness.array().cube());
    const Vector shear = 2.9 * cut.step * cut.step / (slice.modulus * cut.thickness.array());
    const Matrix below = Matrix::Ones(layers, layers).triangularView<Eigen::Lower>();
    const double rocking = 5.5 * cut.step / (rockModulus * slice.baseThickness * slice.baseThickness);
    const double sliding = 1.8 * cut.step / rockModulus;
    return arms * bending.asDiagonal() * arms.transpose() + below * shear.asDiagonal() * below.transpose() +
           rocking * cut.height * cut.height.transpose() + Matrix::Constant(layers, layers, sliding);
}

struct LayerHeat {
    Vector mean;     ///< °C, by day.
    Vector gradient; ///< °C/m, rising downstream.
};

/// Conduction through a slab, as a sum of sine modes that each follow the faces with their own delay.
LayerHeat conduct(const SiteWeather& site, double elevation, double thickness) {
    constexpr int modes = 20;
    const Index days = site.air.size();
    Matrix faces(days, 2); // Their half sum and half difference, about the long-term means.
    for (Index day = 0; day < days; ++day) {
        const double downstream = site.air[day] + site.sunshine[day];
        const double upstream = site.upstreamFace(day, elevation);
        faces.row(day) << (downstream + upstream) / 2, (downstream - upstream) / 2;
    }
    faces.rowwise() -= faces.colwise().mean();

    // The odd modes carry the mean, and the even ones the gradient.
    const auto follow = [&](int firstMode, const VectorView& face) {
        using Modes = Eigen::Array<double, modes, 1>;
        const Modes waveSquared =
            (std::numbers::pi * Modes::LinSpaced(firstMode, firstMode + 2 * (modes - 1))).square();
        const Modes uptake = 1 - (-diffusivity * waveSquared / (thickness * thickness)).exp();
        const Modes weight = waveSquared.inverse();
        Modes state = Modes::Zero();
        Vector sum(days);
        for (Index day = 0; day < days; ++day) {
            state += uptake * (face[day] - state);
            sum[day] = (weight * state).sum();
        }
        return sum;
    };
    return {8 * follow(1, faces.col(0)), 48 / thickness * follow(2, faces.col(1))};
}

void addDelayedElasticity(Matrix& deflection) {
    Eigen::RowVectorXd delayed = deflection.row(0);
    for (auto day : deflection.rowwise()) {
        delayed += (day - delayed) / delayedDays;
        day += delayedShare * delayed;
    }
}

/// Reads the layers off at the given elevations.
Matrix interpolation(const Cantilever& slice, const Layers& cut, const std::vector<double>& elevations) {
    Matrix weights = Matrix::Zero(layers, std::ssize(elevations));
    for (Index i = 0; i < weights.cols(); ++i) {
        const double position = (elevations[i] - slice.foundation) / cut.step - 0.5;
        const Index lower = std::clamp<Index>(static_cast<Index>(position), 0, layers - 2);
        weights(lower + 1, i) = position - static_cast<double>(lower);
        weights(lower, i) = 1 - weights(lower + 1, i);
    }
    return weights;
}

} // namespace

Matrix deflect(const Cantilever& slice, const SiteWeather& site, const std::vector<double>& elevations) {
    const Layers cut(slice);
    const Index days = site.level.size();
    Matrix pressure(days, layers);
    Matrix warmth(days, layers);
    Matrix curvature(days, layers);
    for (Index layer = 0; layer < layers; ++layer) {
        const double elevation = slice.foundation + cut.height[layer];
        pressure.col(layer) = waterWeight * (site.level.array() - elevation).max(0);
        const LayerHeat heat = conduct(site, elevation, cut.thickness[layer]);
        warmth.col(layer) = heat.mean;
        curvature.col(layer) = -expansion * heat.gradient;
    }

    // The valley narrows towards the foundation, so the arches there are short and stiff.
    const Eigen::ArrayXd radius =
        slice.archRadius * (0.55 + 0.45 * cut.height.array() / cut.height.maxCoeff());
    Vector springs = Vector::Zero(layers);
    if (slice.archRadius > 0) {
        springs = slice.modulus * cut.thickness.array() / (radius.square() * slice.archFreedom);
    }
    const Matrix beam = flexibility(slice, cut);
    const Matrix held = beam * springs.asDiagonal();
    const Matrix readOut = (Matrix::Identity(layers, layers) + held).inverse().transpose() *
                           interpolation(slice, cut, elevations);

    Matrix deflection = pressure * (beam.transpose() * readOut);
    addDelayedElasticity(deflection);
    const Vector archGrowth = -1.5 * expansion * slice.archFreedom * radius;
    deflection += warmth * (archGrowth.asDiagonal() * held.transpose() * readOut);
    deflection += curvature * (leverArms(cut).transpose() * readOut);
    return 1000 * deflection;
}

} // namespace plumbline
