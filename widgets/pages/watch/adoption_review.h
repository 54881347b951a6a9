#pragma once

#include "core/watch/adoption.h"
#include "widgets/state/workspace.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;

namespace plumbline {

class FigureFrame;

/// Shows, point by point, what an adoption would take for normal, and adopts the points that the engineer
/// accepts with those that raised no concern. It deletes itself once closed.
class AdoptionReview : public QDialog {
    Q_OBJECT

public:
    AdoptionReview(Workspace& workspace, Adoption adoption, QWidget* parent);

private:
    QWidget* makeBody();
    void listPoints();
    void showPoint(const QString& name);
    /// Without the points that have not been accepted.
    Adoption chosen() const;
    void countChosen();

    Workspace& m_workspace;
    Adoption m_adoption;
    QListWidget* m_points;
    QLabel* m_text;
    FigureFrame* m_figure;
    QPushButton* m_adopt;
};

} // namespace plumbline
