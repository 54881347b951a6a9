#pragma once

#include "core/study/survey/mode_survey.h"
#include "widgets/common/controls.h"
#include "widgets/common/page.h"

class QSpinBox;
class QToolButton;

namespace plumbline {

class FigureFrame;
class TableFrame;

/// The selected point and its zone, split into modes. The steps are the overview, each mode and the
/// remainder.
class ModesPage : public Page {
    Q_OBJECT

public:
    explicit ModesPage(Workspace& workspace);

private:
    void refresh() override;

    void addSettings();
    QToolButton* addStepper(Qt::ArrowType arrow, Qt::Key key, int by, const QString& tip);
    ModeOptions options() const;
    void showStep(int step);
    void useInRecipe();

    EnumBox<Decomposition>* m_method;
    QSpinBox* m_count;
    QSpinBox* m_alpha;
    QToolButton* m_previous = nullptr;
    QToolButton* m_next = nullptr;
    FigureFrame* m_modes;
    FigureFrame* m_spectrum;
    TableFrame* m_table;
    std::optional<Shared<ModeSurvey>> m_survey;
    int m_step = 0;
};

} // namespace plumbline
