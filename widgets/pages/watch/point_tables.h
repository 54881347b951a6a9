#pragma once

#include "widgets/common/page.h"

namespace plumbline {

class TableFrame;

/// For a table whose rows start with the name of a point: choosing a row selects that point.
void selectPointsFrom(TableFrame* table, Workspace& workspace);

/// Every point's status and the whole reason for it, worst first.
class StatusTab : public Page {
    Q_OBJECT

public:
    explicit StatusTab(Workspace& workspace);

signals:
    /// The user wants to see the selected point's readings.
    void opened();

private:
    void refresh() override;

    TableFrame* m_table;
    std::weak_ptr<const void> m_shown; ///< The check that the table was made from.
};

/// The adopted models, which can be withdrawn here.
class AdoptedTab : public Page {
    Q_OBJECT

public:
    explicit AdoptedTab(Workspace& workspace);

private:
    void refresh() override;
    void withdraw();

    TableFrame* m_table;
    Shared<Project> m_tabled;
};

/// Every alert so far, and what was said of each.
class LogTab : public Page {
    Q_OBJECT

public:
    explicit LogTab(Workspace& workspace);

private:
    void refresh() override;

    TableFrame* m_alerts;
    TableFrame* m_acknowledged;
};

} // namespace plumbline
