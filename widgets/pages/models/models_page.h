#pragma once

#include "widgets/common/page.h"

class QComboBox;
class QTabWidget;

namespace plumbline {

class LiveTab;
class PeriodsTab;
class RunView;
class TargetBox;

/// Prepares and trains a run, and shows what came of it.
class ModelsPage : public Page {
    Q_OBJECT

public:
    explicit ModelsPage(Workspace& workspace);

private:
    void refresh() override;
    void chooseRecipe(int index);
    void train();
    /// The draft, with the selected point as its target if it has none.
    RunRequest preparedRequest() const;

    QComboBox* m_recipes;
    TargetBox* m_targets;
    QTabWidget* m_tabs;
    RunView* m_runView;
    PeriodsTab* m_periods;
    LiveTab* m_live;
};

} // namespace plumbline
