#pragma once

#include "widgets/common/page.h"
#include "widgets/state/lookout.h"

class QComboBox;
class QLabel;

namespace plumbline {

class CardList;
class FigureFrame;

/// What needs a look, the new and the worst first, beside the selected point's readings.
class InboxTab : public Page {
    Q_OBJECT

public:
    explicit InboxTab(Workspace& workspace);

signals:
    void adoptionRequested();

private:
    void refresh() override;
    QWidget* makeBody();
    void showCards();
    void showPoint();
    void sayWhichDay();
    void acknowledge();
    /// Null if the current card is none, or is a note.
    const Incident* currentIncident() const;

    CardList* m_cards;
    QComboBox* m_members;
    QLabel* m_status;
    QPushButton* m_acknowledge;
    QLabel* m_why;
    FigureFrame* m_figure;
    std::shared_ptr<const Lookout::Checked> m_checked;
    std::vector<const Incident*> m_incidents; ///< For each card, into `m_checked`; null for a note.
};

} // namespace plumbline
