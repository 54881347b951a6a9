#include "core/base/packed_column.h"
#include "core/project/migrations/from_1.h"

#include <algorithm>

namespace plumbline::from_1 {
namespace {

/// The terms that 0.1.0 made of the factors' roles, in its order.
class ReleasedTerms {
public:
    explicit ReleasedTerms(Fields& basis)
        : m_roles(unpack<std::vector<std::string>>(basis.take("roles"))),
          m_centres(basis.get<Vector>("centres")),
          m_scales(basis.get<Vector>("scales")) {
        requireIntact(m_centres.size() == std::ssize(m_roles) && m_scales.size() == m_centres.size(),
                      "basis functions");
        m_terms.push_back(Fields().set("kind", "ageing").bundle());
        addLinear("ageing", {"time"});
        addLinear("ageing", {"log-time"});
        m_terms.push_back(
            Fields().set("kind", "ageing").set("settlingTimes", std::vector{60.0, 240.0, 1000.0}).bundle());
        addLinear("hydrostatic", {"depth", "depth-power"});
        addLinear("hydrostatic", {"delayed-depth"});
        for (const char* role : {"temperature", "harmonic", "wetting"}) {
            addLinear("thermal", {role});
        }
        if (const std::vector<int> depth = columnsOf({"depth"}); !depth.empty()) {
            addCurves(depth.front());
        }
    }

    const Bundle::List& list() const { return m_terms; }
    /// The constant, three decays, θ and ln θ.
    Index ageingFunctions() const { return 4 + std::ssize(columnsOf({"time", "log-time"})); }

private:
    std::vector<int> columnsOf(std::initializer_list<std::string_view> roles) const {
        std::vector<int> columns;
        for (int column = 0; column < std::ssize(m_roles); ++column) {
            if (std::ranges::contains(roles, m_roles[column])) {
                columns.push_back(column);
            }
        }
        return columns;
    }

    void addLinear(const char* kind, std::initializer_list<std::string_view> roles) {
        if (const std::vector<int> columns = columnsOf(roles); !columns.empty()) {
            m_terms.push_back(Fields().set("kind", kind).set("factors", columns).bundle());
        }
    }

    void addCurves(int depth) {
        const auto waves = [&](double reach, int count, double roughness) {
            return Fields()
                .set("summed", std::vector{depth})
                .set("centre", m_centres[depth])
                .set("scale", m_scales[depth])
                .set("reach", reach)
                .set("count", count)
                .set("roughness", roughness);
        };
        const auto addProducts = [&](const char* kind, const std::vector<int>& columns) {
            if (!columns.empty()) {
                m_terms.push_back(Fields()
                                      .set("kind", kind)
                                      .set("factors", columns)
                                      .set("waves", waves(1.2, 3, 1.2))
                                      .bundle());
            }
        };
        m_terms.push_back(Fields().set("kind", "hydrostatic").set("waves", waves(1.5, 10, 2.5)).bundle());
        addProducts("hydrostatic", columnsOf({"delayed-depth"}));
        const std::vector<int> air = columnsOf({"temperature"});
        addProducts("thermal", air.empty() ? columnsOf({"harmonic"}) : air);
    }

    std::vector<std::string> m_roles;
    Vector m_centres;
    Vector m_scales;
    Bundle::List m_terms;
};

} // namespace

void upgradeGaussianProcess(Fields& model) {
    Fields basis(model.take("basis"));
    const ReleasedTerms terms(basis);
    const Fields posterior(model.take("posterior"));
    const auto days = model.get<std::vector<int>>("days");
    const auto lastFunctions = unpack<Vector>(model.take("lastFunctions"));
    const auto ofWeights = posterior.get<Matrix>("spread");
    const auto responses = posterior.get<Matrix>("lastResponses");
    requireIntact(ofWeights.cols() == responses.rows() && lastFunctions.size() >= terms.ageingFunctions(),
                  "Gaussian process");
    // Format 1 gave the last states as a function of the weights.
    Matrix spread(ofWeights.rows(), ofWeights.cols() + responses.cols());
    spread << ofWeights, -ofWeights * responses;

    model.set("basis", basis.set("terms", terms.list()))
        .set("memories",
             Fields().set("rate", 6 * 365.25).set("fast", 7.0).set("medium", 50.0).set("slow", 700.0))
        .set("weights", PackedColumn::exact(posterior.get<Vector>("weights")))
        .set("days", PackedColumn::exact(Eigen::VectorXi::Map(days.data(), std::ssize(days)).cast<double>()))
        .set("lasting", PackedColumn::exact(posterior.get<Vector>("lasting")))
        .set("lastAgeing", Vector(lastFunctions.head(terms.ageingFunctions())))
        .set("spread", PackedColumn::exact(spread.reshaped()));
    for (const char* key : {"lastStates", "lastCovariance", "stateVariances", "whiteVariance"}) {
        model.set(key, posterior.at(key));
    }
}

} // namespace plumbline::from_1
