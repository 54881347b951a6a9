#include "core/figures/catalogue.h"

#include "core/figures/availability_figure.h"
#include "core/figures/backtest_figure.h"
#include "core/figures/care_figure.h"
#include "core/figures/comparison_figures.h"
#include "core/figures/dam_map.h"
#include "core/figures/dam_views.h"
#include "core/figures/gain_figures.h"
#include "core/figures/load_figures.h"
#include "core/figures/mode_figures.h"
#include "core/figures/prediction_figures.h"
#include "core/figures/process_line_figures.h"
#include "core/figures/profile_figures.h"
#include "core/figures/readings_figure.h"
#include "core/figures/relation_figures.h"
#include "core/figures/residual_checks.h"
#include "core/figures/response_figure.h"
#include "core/figures/screening_figures.h"
#include "core/figures/status_figures.h"
#include "core/figures/taylor_figure.h"
#include "core/figures/training_figures.h"
#include "core/figures/watch_figures.h"
#include "core/figures/zone_figures.h"

namespace plumbline {
namespace {

/// Adapts a figure that is quick to make, and so takes no Progress.
auto quick(Figure (*make)(const FigureSubject&)) {
    return [make](const FigureSubject& subject, const Progress&) { return make(subject); };
}

} // namespace

const std::vector<FigureKind>& figureKinds() {
    static const std::vector<FigureKind> kinds{
        {"map", Message::tr("Dam map, by zone"), quick(zoneMap)},
        {"reading-map", Message::tr("Dam map, by latest reading"), quick(readingMap)},
        {"change-map", Message::tr("Dam map, by change"), quick(changeMap)},
        {"readings", Message::tr("A point's readings, with its loads"), quick(readingsFigure)},
        {"elbow", Message::tr("Elbow curve of the zones"), elbowFigureOf},
        {"zone-lines", Message::tr("Process lines, by zone"), zoneLinesFigureOf},
        {"mic", Message::tr("MIC between the points"), correlationFigureOf(Likeness::Mic)},
        {"pearson", Message::tr("Pearson's r between the points"), correlationFigureOf(Likeness::Pearson)},
        {"dtw", Message::tr("DTW distances between the points"), correlationFigureOf(Likeness::Dtw)},
        {"modes", Message::tr("A point's modes"), modeFigureOf(modesFigure)},
        {"zone-modes", Message::tr("The modes of a point and its neighbours"), modeFigureOf(zoneModesFigure)},
        {"spectrum", Message::tr("Spectra of a point's modes"), modeFigureOf(spectrumFigure)},
        {"lag", Message::tr("Temperature lag"), lagFigureOf},
        {"lag-map", Message::tr("Dam map, by temperature lag"), lagMapOf},
        {"importance", Message::tr("Shares of importance"), importanceFigureOf},
        {"hydrostatic-map", Message::tr("Dam map, by hydrostatic importance"),
         importanceMapOf(FactorKind::Hydrostatic)},
        {"thermal-map", Message::tr("Dam map, by thermal importance"), importanceMapOf(FactorKind::Thermal)},
        {"ageing-map", Message::tr("Dam map, by ageing importance"), importanceMapOf(FactorKind::Ageing)},
        {"ranking", Message::tr("Ranking of the factors"), quick(rankingsOfRun)},
        {"count-curve", Message::tr("Error against the number of factors"), quick(countCurvesOfRun)},
        {"availability", Message::tr("When each instrument has readings"), quick(availabilityFigure)},
        {"prediction", Message::tr("Measured and predicted, with the band"), quick(predictionFigure)},
        {"scatter", Message::tr("Predicted against measured"), quick(scatterFigure)},
        {"response", Message::tr("Expected reading against level and temperature"), responseFigure},
        {"mode-fits", Message::tr("Each mode's fit, and their sum"), quick(modeFitsFigure)},
        {"convergence", Message::tr("Tuner and loss curves"), quick(convergenceFigure)},
        {"attention", Message::tr("Attention weights"), quick(attentionFigure)},
        {"process-line", Message::tr("Process lines and residuals of several runs"),
         quick(processLinesFigure)},
        {"process-inset", Message::tr("Process lines with an enlarged inset"), quick(processInsetFigure)},
        {"process-groups", Message::tr("Process lines by group of runs"), quick(processGroupsFigure)},
        {"process-points", Message::tr("Process lines by point"), quick(processPointsFigure)},
        {"ablation", Message::tr("Each model's error over the first's"), quick(ablationFigure)},
        {"gains", Message::tr("Gains of the first model, by point"), quick(gainsFigure)},
        {"box", Message::tr("Box plots of the residuals"), quick(residualBoxesFigure)},
        {"taylor", Message::tr("Taylor diagram"), quick(taylorFigure)},
        {"taylor-close", Message::tr("Taylor diagram, the closest view of every run"), quick(taylorCloseUp)},
        {"diebold-mariano", Message::tr("Diebold-Mariano matrix"), quick(significanceFigure)},
        {"scores", Message::tr("RMSE, MAE and R² of several runs"), quick(scoreBarsFigure)},
        {"backtest", Message::tr("Back-tests of several runs, by year"), backtestFigureOf},
        {"error-map", Message::tr("Dam map, by test error"), quick(errorMap)},
        {"level-loop", Message::tr("Readings against the reservoir level"), quick(levelLoopFigure)},
        {"overlay", Message::tr("Process lines of several series"), quick(overlayFigure)},
        {"against", Message::tr("One series against another"), quick(againstFigure)},
        {"years", Message::tr("Year over year"), quick(yearOverYearFigure)},
        {"profile", Message::tr("Profile along an instrument line"), quick(lineProfile)},
        {"heat-map", Message::tr("An instrument line in space and time"), quick(heatMapFigure)},
        {"uplift", Message::tr("Uplift across a section"), quick(upliftFigure)},
        {"line-profile", Message::tr("Profile along a plumb line"), quick(plumbLineProfile)},
        {"crest-profile", Message::tr("Profile along the crest"), quick(crestProfile)},
        {"autocorrelation", Message::tr("Autocorrelation of the residuals"), quick(autocorrelationFigure)},
        {"normal-plot", Message::tr("Normal plot of the residuals"), quick(normalPlotFigure)},
        {"residual-checks", Message::tr("Autocorrelation and normal plot"), quick(residualChecksFigure)},
        {"status-map", Message::tr("Dam map, by status"), statusMapOf},
        {"watch", Message::tr("New readings against the adopted model"), watchFigureOf},
        {"parts", Message::tr("Hydrostatic, thermal and irreversible parts"), quick(partsFigure)},
        {"drift", Message::tr("Corrected readings and their drift"), quick(driftFigure)},
        {"detectability", Message::tr("Smallest step and drift that are found"), detectabilityFigureOf},
        {"data-care", Message::tr("Raw readings, masks and replacements"), quick(dataCareFigureOf)},
    };
    return kinds;
}

const FigureKind& figureKind(std::string_view name) {
    std::vector<std::string> names;
    for (const FigureKind& kind : figureKinds()) {
        if (kind.name == name) {
            return kind;
        }
        names.push_back(kind.name);
    }
    throw unknownChoice(name, names);
}

} // namespace plumbline
