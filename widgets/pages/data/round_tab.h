#pragma once

#include "widgets/pages/data/data_tab.h"

class QTableWidget;

namespace plumbline {

class DayEdit;

/// Where a round of readings is typed or pasted, beside the last ones. Nothing is stored until the user says
/// so.
class RoundTab : public DataTab {
    Q_OBJECT

public:
    enum Column { Series, Unit, LastDate, Last, New, Change, Remark };

    explicit RoundTab(Workspace& workspace);

private:
    void refresh() override;
    void takeEntry(int row);
    void judge(int row);
    void paste();
    void store();

    DayEdit* m_day;
    QComboBox* m_system;
    QTableWidget* m_grid;
    QPushButton* m_store;
    std::map<std::string, QString> m_typed; ///< By series, of every system.
};

} // namespace plumbline
