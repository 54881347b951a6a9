#include "core/base/packed_column.h"
#include "core/project/migrations/from_1.h"

#include <QRegularExpression>

#include <set>

namespace plumbline::from_1 {
namespace {

constexpr int levelPlace = 0;
constexpr int airPlace = 1;
constexpr int wettingRunUp = 1000;

void spellOutGapRule(Fields& series) {
    const auto interval = std::int64_t{unpack<int>(series.take("interval"))};
    series.set("gaps", Fields()
                           .set("longestBridge", std::max<std::int64_t>(31, 3 * interval))
                           .set("longestHold", std::max<std::int64_t>(3, 2 * interval))
                           .set("fill", "line"));
}

/// Format 1 kept a load factor's name alone, such as "H³", "T(3–6)" or "H·sin s(τ=20)". That says how it is
/// made.
Fields termOf(const Fields& factor, bool delayedSet) {
    static const QRegularExpression numbers(QStringLiteral(R"((\d+)(?:–(\d+))?)"));
    const QString name = QString::fromStdString(factor.get<std::string>("name"));
    const QRegularExpressionMatch match = numbers.match(name);
    const int number = match.captured(1).toInt();
    const auto role = factor.get<std::string>("role");

    Fields term;
    term.set("factor", factor);
    if (name.contains(u'τ')) {
        term.set("timeConstant", static_cast<double>(number));
    }
    if (role == "depth" || role == "depth-power") {
        const qsizetype order = QStringLiteral("H²³⁴").indexOf(name.right(1)) + 1;
        return term.set("form", "power").set("load", levelPlace).set("order", order);
    }
    if (role == "delayed-depth") {
        return term.set("form", "delay").set("load", levelPlace);
    }
    if (role == "temperature" && name.contains(u'τ')) {
        return term.set("form", "filtered").set("load", airPlace);
    }
    if (role == "temperature") {
        return term.set("form", delayedSet && number == 1 ? "mean-or-latest" : "mean")
            .set("load", airPlace)
            .set("nearest", number)
            .set("farthest", std::max(number, match.captured(2).toInt()));
    }
    if (role == "wetting") {
        term.set("load", levelPlace).set("farthest", wettingRunUp);
        return name.contains(u'T') ? term.set("form", "filtered-product").set("partner", airPlace)
                                   : term.set("form", name.contains(u"sin") ? "filtered-times-sine"
                                                                            : "filtered-times-cosine");
    }
    if (role == "harmonic") {
        return term.set("form", name.startsWith(u"sin") ? "sine" : "cosine")
            .set("order", std::max(1, number));
    }
    return term.set("form", role);
}

/// Those of the load factors that the group's models use.
Bundle::List termsOfModels(const Bundle::List& modes, bool delayedSet) {
    Bundle::List terms;
    std::set<std::string> seen;
    for (const Bundle& mode : modes) {
        for (const Bundle& factor : unpack<Bundle::List>(mode.at("factors"))) {
            const auto& role = factor.at("role").as<std::string>();
            if (role != "neighbour" && role != "own-past" && seen.insert(factor.fingerprint()).second) {
                terms.push_back(termOf(Fields(factor), delayedSet).bundle());
            }
        }
    }
    return terms;
}

void listTerms(Fields& inputs, const Bundle::List& modes) {
    const Fields old(inputs.take("loads"));
    const auto takeLoad = [&](const char* kind, const char* mean) {
        Fields load(inputs.take(kind));
        spellOutGapRule(load);
        return load.set("kind", kind).set("mean", old.at(mean));
    };
    Bundle::List loads{takeLoad("level", "meanDepth").set("base", old.at("baseLevel")).bundle(),
                       takeLoad("air", "meanAir").bundle()};
    const auto set = old.get<std::string>("set");
    loads.resize(set == "none" ? 0 : old.get<bool>("usesAir") ? 2 : 1);
    inputs.set("loads", Fields()
                            .set("origin", old.at("origin"))
                            .set("loads", loads)
                            .set("terms", termsOfModels(modes, set == "delayed")));
}

void spellOutSifting(Fields& modePlan) {
    const auto rule = [](double usual, double largest) {
        return Fields().set("share", usual).set("usual", usual).set("largest", largest);
    };
    modePlan.set("sifting", Fields()
                                .set("count", modePlan.at("modeCount"))
                                .set("mostSifts", 10)
                                .set("fewestDirections", 64)
                                .set("oneChannel", rule(0.05, 0.5))
                                .set("manyChannels", rule(0.075, 0.75)));
}

/// Nothing is rounded.
void packPredictions(Fields& point) {
    const Fields old(point.take("predictions"));
    const auto allButLast = [&](const char* key) {
        const auto modes = old.get<Matrix>(key);
        std::vector<PackedColumn> columns;
        for (Index mode = 0; mode + 1 < modes.cols(); ++mode) {
            columns.push_back(PackedColumn::exact(modes.col(mode)));
        }
        return columns;
    };
    const auto days = old.get<std::vector<int>>("days");
    const auto predicted = old.get<Vector>("predicted");
    const auto lower = old.get<Vector>("lower");
    const auto upper = old.get<Vector>("upper");
    requireIntact(lower.size() == predicted.size() && upper.size() == predicted.size(), "predictions");

    Fields packed;
    packed
        .set("days", PackedColumn::exact(Eigen::VectorXi::Map(days.data(), std::ssize(days)).cast<double>()))
        .set("measured", PackedColumn::exact(old.get<Vector>("measured")))
        .set("predicted", PackedColumn::exact(predicted))
        .set("below", PackedColumn::exact(predicted - lower))
        .set("above", PackedColumn::exact(upper - predicted))
        .set("measuredModes", allButLast("measuredModes"))
        .set("predictedModes", allButLast("predictedModes"));
    if (const Bundle& parts = old.at("parts"); !parts.isNull()) {
        Fields reversible;
        for (const char* kind : {"hydrostatic", "thermal"}) {
            reversible.set(kind, PackedColumn::exact(unpack<Vector>(parts.at(kind))));
        }
        packed.set("reversibleParts", reversible);
    }
    point.set("packed", packed);
}

} // namespace

void upgradeRun(Fields& run) {
    spellOutMethod(run);
    const auto regressor = unpack<std::string>(run.at("request").at("recipe").at("regressor"));
    run.changeEach("groups", [&](Fields& group) {
        if (regressor == "structured-gp") {
            group.changeEach("modes", [](Fields& mode) { mode.change("model", upgradeGaussianProcess); });
        }
        group.change("inputs", [modes = group.get<Bundle::List>("modes")](Fields& inputs) {
            inputs.changeEach("targets", spellOutGapRule);
            inputs.changeEach("neighbours", spellOutGapRule);
            inputs.change("modes", spellOutSifting);
            listTerms(inputs, modes);
        });
    });
    run.changeEach("points", packPredictions);
}

} // namespace plumbline::from_1
