#pragma once

#include "core/study/comparison.h"
#include "widgets/state/workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTabWidget;

namespace plumbline {

class BacktestTab;
class FigureFrame;
class TableFrame;

/// Every view of one comparison.
class ComparisonTabs : public QWidget {
    Q_OBJECT

public:
    explicit ComparisonTabs(Workspace& workspace);

    /// `reference` is the id of the run that the others are measured against, or empty for the baselines.
    void display(Comparison comparison, const std::string& reference);

private:
    FigureFrame* addFigure(const char* kind);
    TableFrame* addTable(const char* name);
    QWidget* overviewTab();
    QWidget* significanceTab();
    void offerPair();
    void showVerdict();
    void showPoints(const std::vector<StoredRun>& runs, const std::string& reference);

    Workspace& m_workspace;
    Comparison m_comparison;
    std::vector<std::string> m_points;                  ///< Of the rows of the points table.
    std::multimap<std::string, FigureFrame*> m_figures; ///< By their kind in the catalogue.
    QTabWidget* m_tabs;
    TableFrame* m_brief;
    TableFrame* m_gains;
    TableFrame* m_scores;
    TableFrame* m_seeds;
    TableFrame* m_taylor;
    TableFrame* m_tests;
    TableFrame* m_pointErrors;
    TableFrame* m_means;
    TableFrame* m_differences;
    BacktestTab* m_backtests;
    QComboBox* m_one;
    QComboBox* m_other;
    QLabel* m_verdict;
};

} // namespace plumbline
