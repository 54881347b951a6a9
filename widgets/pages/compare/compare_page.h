#pragma once

#include "core/study/comparison.h"
#include "widgets/common/page.h"

class QComboBox;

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
    void importPredictions();
    /// The ticked runs; but if their test periods lie apart, as in a back-test, those of the current run's.
    std::vector<StoredRun> comparableRuns() const;
    void showComparison();
    void explainNothingToCompare(const QString& reason);
    void offerReferences(const Comparison& comparison);
    void offerBaselines(const Comparison& comparison);

    QComboBox* m_reference;
    RunList* m_runs;
    QStackedWidget* m_results;
    EmptyState* m_nothing;
    ComparisonTabs* m_tabs;
    MessageBar* m_offer;
};

} // namespace plumbline
