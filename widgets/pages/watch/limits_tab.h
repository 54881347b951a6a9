#pragma once

#include "widgets/common/page.h"

class QTableView;

namespace plumbline {

class LimitsModel;

/// The warning indices of all points in one table, to be typed in or proposed from the past.
class LimitsTab : public Page {
    Q_OBJECT

public:
    explicit LimitsTab(Workspace& workspace);

private:
    void refresh() override;
    bool setLimit(int row, int column, const QString& text);
    void clearSelected();
    void askToPropose();
    std::string pointAt(int row) const;

    LimitsModel* m_model;
    QTableView* m_view;
    Shared<Project> m_tabled;
};

} // namespace plumbline
