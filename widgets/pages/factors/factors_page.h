#pragma once

#include "widgets/common/controls.h"
#include "widgets/common/page.h"

namespace plumbline {

class FigureFrame;
class LagTab;
class ScreeningTab;

/// What drives a point: the ranking of its factors, its temperature lag, and the shares of the loads.
/// Everything is found on the calibration period of the run that is being prepared.
class FactorsPage : public Page {
    Q_OBJECT

public:
    explicit FactorsPage(Workspace& workspace);

private:
    void refresh() override;

    QWidget* makeImportanceTab();
    /// The draft's periods, for every point of the selected one's kind.
    RunRequest requestForKind() const;
    void showRecipes();
    void chooseRecipe(int index);
    void showImportance();
    void compareFactorSets();

    QComboBox* m_recipes;
    QTabWidget* m_tabs;
    ScreeningTab* m_screening;
    LagTab* m_lags;
    FigureFrame* m_shares;
    FigureFrame* m_shareMap;
    QComboBox* m_mappedLoad;
};

} // namespace plumbline
