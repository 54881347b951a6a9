#pragma once

#include "core/watch/adoption.h"
#include "widgets/common/page.h"

class QLabel;

namespace plumbline {

class DayEdit;
class FigureFrame;

/// Surveillance: what needs a look, and the models and limits that it is found by.
class WatchPage : public Page {
    Q_OBJECT

public:
    explicit WatchPage(Workspace& workspace);

private:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void askToAdopt();
    void startAdoption(const AdoptionRequest& request);
    void offerReview(const Adoption& adoption);

    DayEdit* m_asOf;
    QLabel* m_summary;
    FigureFrame* m_parts;
};

} // namespace plumbline
