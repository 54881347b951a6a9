#pragma once

#include "widgets/state/workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QTimer;

namespace plumbline {

class FactorList;
class FigureFrame;

/// The draft's recipe if it screens its factors, and otherwise the paper's for this type of dam.
/// Factors kept by hand are left out.
Recipe screenedRecipe(Workspace& workspace);

/// The ranking and the count curve of each of the selected point's modes, and the user's choice among them.
class ScreeningTab : public QWidget {
    Q_OBJECT

public:
    explicit ScreeningTab(Workspace& workspace);

    /// Ranks again if the record, the point or the recipe has changed.
    void refresh();

private:
    /// What the tab shows the screening of.
    struct Subject {
        Record record;
        RunRequest request;
        std::string point;
        std::string key; ///< The fingerprint of the last two.
    };

    void arrange();
    Subject currentSubject() const;
    void startScreening(bool withCurves);
    void clear(const QString& why);
    void accept(const std::vector<GroupFit>& groups);

    const ModeFit& shownMode() const;
    const FactorRanking& shownRanking() const;
    std::vector<std::string> keptFactors() const;
    void showMode();
    void showChoice();
    void showCurve();
    void showLiveCurve();
    void tickFirst(int count);
    /// With no names, leaves the shown mode to its count curve.
    void keep(std::vector<std::string> names);

    Workspace& m_workspace;
    QComboBox* m_mode;
    FactorList* m_list;
    QLabel* m_status;
    QPushButton* m_keep;
    QPushButton* m_release;
    FigureFrame* m_ranking;
    FigureFrame* m_curve;
    QTimer* m_liveTimer;
    Subject m_subject;
    std::vector<ModeFit> m_modes; ///< Empty until the ranking is ready.
    std::shared_ptr<Job> m_job;
};

} // namespace plumbline
