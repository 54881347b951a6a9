#pragma once

#include "widgets/importing/import_session.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QMenu;
class QTableWidget;

namespace plumbline {

/// The top of each sheet as it is written, with its mapping. A click on a row or column changes what it is.
class SheetTab : public QWidget {
    Q_OBJECT

public:
    explicit SheetTab(ImportSession& session);

    /// Turns to that one of FoundData's sheets.
    void showSheet(std::size_t index);

private:
    /// Null while there is none.
    const SheetSummary* sheet() const;
    void refresh();
    void fill();
    /// What stands at the head of one of the mapping's rows or columns.
    QString rowLabel(int row) const;
    QString columnLabel(int column) const;
    /// The index of the one series that a column of the mapping gives, if there is one.
    std::optional<std::size_t> seriesIn(int column) const;

    void offerUses(Qt::Orientation header, int section);
    void addRowUses(QMenu& menu, int row);
    void addColumnUses(QMenu& menu, int column);
    void choose(const std::function<void(MappingChoices&)>& change);

    ImportSession& m_session;
    QComboBox* m_sheets;
    QCheckBox* m_across;
    QComboBox* m_dateFormat;
    QLineEdit* m_missing;
    QTableWidget* m_cells;
};

} // namespace plumbline
