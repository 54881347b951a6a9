#include "core/study/examples.h"

#include "core/base/random.h"
#include "core/study/simulation/cantilever.h"

#include <cmath>
#include <numeric>

namespace plumbline {
namespace {

/// The instruments of one dam section, highest first.
struct PendulumLine {
    std::string prefix;
    int section = 0;
    double foundation = 0;
    std::vector<double> elevations;
};

struct ExampleDam {
    std::string name;
    DayRange period;
    Climate climate;
    Cantilever crown;
    int sections = 0;
    double crestLength = 0;
    double creep = 0;   ///< The crown's final irreversible movement at the crest, mm.
    double wander = 0;  ///< Movement at the crest from causes that nobody measures, mm.
    double scatter = 0; ///< Of a single reading, mm.
    std::vector<PendulumLine> lines;
};

ExampleDam archExample() {
    return {.name = "Arch example",
            .period = {parseIsoDate("2015-09-13"), parseIsoDate("2020-09-12")},
            .climate = {18,
                        7,
                        2.2,
                        11,
                        {1872, 1856, 1838, 1820, 1806, 1803, 1824, 1856, 1874, 1880, 1880, 1878},
                        5,
                        0.25,
                        1880},
            .crown = {1580, 1885, 63, 16, 35e9, 260},
            .sections = 25,
            .crestLength = 552,
            .creep = 5,
            .wander = 0.2,
            .scatter = 0.06,
            .lines = {{"PL", 5, 1705, {1885, 1829, 1778, 1730}},
                      {"PL", 9, 1620, {1885, 1829, 1778, 1730, 1664}},
                      {"PL", 11, 1588, {1885, 1829, 1778, 1730, 1664}},
                      {"PL", 13, 1580, {1885, 1829, 1778, 1730, 1664}},
                      {"PL", 16, 1596, {1885, 1829, 1778, 1730, 1664}},
                      {"PL", 19, 1645, {1885, 1829, 1778, 1730, 1664}}}};
}

ExampleDam gravityExample() {
    return {
        .name = "Gravity example",
        .period = {parseIsoDate("2019-01-01"), parseIsoDate("2022-12-31")},
        .climate =
            {17, 11, 2.8, 9, {220, 218, 215, 212, 208, 206, 207, 211, 217, 221, 222, 222}, 2.5, 0.15, 224},
        .crown = {123, 230.5, 80, 9, 24e9},
        .sections = 56,
        .crestLength = 1039.1,
        .creep = 1.5,
        .wander = 0.08,
        .scatter = 0.05,
        .lines = {{"YZ", 15, 166, {230.5}},
                  {"YZ", 16, 160, {230.5}},
                  {"YZ", 17, 154, {230.5}},
                  {"YZ", 20, 131, {230.5}},
                  {"YZ", 21, 127, {230.5}},
                  {"YZ", 22, 124, {230.5}},
                  {"DC", 23, 123, {205, 178}},
                  {"DC", 42, 134, {205, 178}},
                  {"YZ", 46, 156, {230.5}},
                  {"YZ", 47, 162, {230.5}},
                  {"YZ", 48, 169, {230.5}}}};
}

/// From −1 at the left abutment to 1 at the right.
double acrossValley(const ExampleDam& dam, const PendulumLine& line) {
    const double fromFirstSection = (2.0 * line.section - 1) / dam.sections - 1;
    return dam.crown.archRadius > 0 ? fromFirstSection : -fromFirstSection;
}

Cantilever sliceAt(const ExampleDam& dam, const PendulumLine& line, Random& random) {
    Cantilever slice = dam.crown;
    const double height = (slice.crest - line.foundation) / (slice.crest - slice.foundation);
    slice.foundation = line.foundation;
    slice.baseThickness = std::lerp(slice.crestThickness, slice.baseThickness, height);
    slice.modulus *= random.uniform(0.92, 1.08);
    slice.archFreedom = std::pow(1 - std::pow(acrossValley(dam, line), 2), 2);
    return slice;
}

/// Values as an instrument logs them: to two decimals, one a day.
Series logged(DayRange period, const Vector& values) {
    DailySeries daily{std::vector<Day>(period.length()),
                      toStdVector(((100 * values.tail(period.length())).array().round() / 100).matrix())};
    std::iota(daily.days.begin(), daily.days.end(), period.first);
    return toSeries(daily);
}

void addPoints(Record& record, const ExampleDam& dam, const PendulumLine& line, const SiteWeather& site,
               Seed seed) {
    const Seed lineSeed = seed.derive(line.section);
    Random random(lineSeed);
    const Cantilever slice = sliceAt(dam, line, random);
    const Index days = dam.period.length();
    const Matrix deflection = deflect(slice, site, line.elevations).bottomRows(days);

    const Eigen::ArrayXd age = Eigen::ArrayXd::LinSpaced(days, 0, static_cast<double>(days - 1));
    const Vector creep =
        dam.creep * random.uniform(0.7, 1.3) * (1 - (-age / random.uniform(700, 1300)).exp());
    const Vector wander = dam.wander * (fadingNoise(days, 25, seed.derive("dam")) +
                                        fadingNoise(days, 10, lineSeed.derive("section")) / 2);
    for (Index i = 0; i < deflection.cols(); ++i) {
        const double elevation = line.elevations[i];
        const double height = (elevation - slice.foundation) / (dam.crown.crest - dam.crown.foundation);
        Vector readings = deflection.col(i) + (0.2 + 0.8 * height) * (creep + wander);
        for (double& reading : readings) {
            reading += dam.scatter * random.normal();
        }

        Point point;
        point.name = line.prefix + std::to_string(line.section) + "-" + std::to_string(i + 1);
        point.unit = "mm";
        point.readings = logged(dam.period, readings);
        point.kind = {Quantity::Displacement, Direction::Radial};
        point.positiveSense = Sense::Downstream;
        const double chainage = std::round((acrossValley(dam, line) + 1) / 2 * dam.crestLength);
        point.position = {std::to_string(line.section), chainage, elevation};
        record.points.push_back(std::move(point));
    }
}

} // namespace

Record exampleRecord(DamType type, Seed seed) {
    if (type != DamType::Arch && type != DamType::Gravity) {
        throw Error(Message::tr("There is no example of that type of dam. Choose arch or gravity."));
    }
    constexpr int settlingDays = 3 * 365; // For the concrete to forget how the simulation began.
    const ExampleDam dam = type == DamType::Arch ? archExample() : gravityExample();
    const SiteWeather site = simulateWeather(dam.climate, {dam.period.first - settlingDays, dam.period.last},
                                             seed.derive("weather"));

    Record record{.name = dam.name, .damType = type, .simulated = true, .baseLevel = dam.crown.foundation};
    record.loads = {Load::of(LoadKind::Level, {"level", "m", logged(dam.period, site.level)}),
                    Load::of(LoadKind::Air, {"air", "°C", logged(dam.period, site.air)})};
    for (const PendulumLine& line : dam.lines) {
        addPoints(record, dam, line, site, seed);
    }
    return record;
}

} // namespace plumbline
