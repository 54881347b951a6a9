#pragma once

#include "widgets/common/controls.h"
#include "widgets/importing/import_session.h"

#include <QWidget>

namespace plumbline {

class TableFrame;

/// The series that were found. The settings above the table apply to every selected row.
class ColumnsTab : public QWidget {
    Q_OBJECT

public:
    ColumnsTab(Workspace& workspace, ImportSession& session);

private:
    void refresh();
    void showSelected();
    void editSelected(const std::function<void(ImportPlan&, std::size_t)>& change);

    ImportSession& m_session;
    TableFrame* m_table;
    EnumBox<Role>* m_role;
    EnumBox<Quantity>* m_quantity;
    EnumBox<Direction>* m_direction;
    QComboBox* m_unit;
};

} // namespace plumbline
