#pragma once

#include "core/study/ablations.h"
#include "core/study/comparison.h"
#include "widgets/common/page.h"

class QComboBox;
class QSpinBox;

namespace plumbline {

class ComparisonTabs;
class RunList;

/// The ticked runs side by side at the selected point, and the ablations that make such runs.
class ComparePage : public Page {
    Q_OBJECT

public:
    explicit ComparePage(Workspace& workspace);

private:
    void refresh() override;
    void addAblationMenu();
    void showComparison();
    void explainNothingToCompare(const QString& reason);
    void offerReferences(const Comparison& comparison);
    void offerBaselines(const Comparison& comparison);
    void queueAblation(Ablation ablation);
    void queueRun(const NamedRequest& run);

    QComboBox* m_reference;
    QSpinBox* m_seeds;
    RunList* m_runs;
    QStackedWidget* m_results;
    EmptyState* m_nothing;
    ComparisonTabs* m_tabs;
    MessageBar* m_offer;
};

} // namespace plumbline
