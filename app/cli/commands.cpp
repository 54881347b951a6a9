#include "app/cli/commands.h"

namespace plumbline {

std::vector<NamedCommand> commands() {
    // clang-format off
    return {
        {"example", exampleCommand},
        {"import", importCommand},
        {"edit", editCommand},
        {"export", exportCommand},
        {"extremes", extremesCommand},
        {"zones", zonesCommand},
        {"correlate", correlateCommand},
        {"lags", lagsCommand},
        {"modes", modesCommand},
        {"rank", rankCommand},
        {"figure", figureCommand},
        {"figures", figuresCommand},
        {"report", reportCommand},
        {"recipes", recipesCommand},
        {"run", runCommand},
        {"ablate", ablateCommand},
        {"import-run", importRunCommand},
        {"runs", runsCommand},
        {"explain", explainCommand},
        {"compare", compareCommand},
        {"backtest", backtestCommand},
        {"adopt", adoptCommand},
        {"withdraw", withdrawCommand},
        {"limits", limitsCommand},
        {"check", checkCommand},
        {"acknowledge", acknowledgeCommand},
        {"detectability", detectabilityCommand},
    };
    // clang-format on
}

} // namespace plumbline
