#pragma once

#include "core/study/simulation/site_weather.h"

#include <vector>

namespace plumbline {

/// A vertical slice of a concrete dam, one metre wide: a tapering beam on elastic rock.
/// In an arch dam the horizontal arches hold it like springs, and push it upstream as they warm.
struct Cantilever {
    double foundation = 0; ///< Elevations, m.
    double crest = 0;
    double baseThickness = 0;
    double crestThickness = 0;
    double modulus = 0;     ///< Of the concrete, Pa.
    double archRadius = 0;  ///< 0 in a gravity dam.
    double archFreedom = 1; ///< How freely the arches move here: 1 at the crown, 0 at an abutment.
};

/// The slice's downstream displacement in mm, with a row for each day and a column for each elevation.
///
/// It is the sum of bending and shear under the water's pressure, delayed elasticity, and the strains from
/// heat that is conducted in from both faces, which lags longest where the concrete is thickest. None of
/// these has the form of a statistical model's factors.
Matrix deflect(const Cantilever& slice, const SiteWeather& site, const std::vector<double>& elevations);

} // namespace plumbline
