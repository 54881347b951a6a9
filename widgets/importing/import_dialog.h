#pragma once

#include "widgets/common/controls.h"
#include "widgets/importing/import_session.h"

#include <QDialog>

class QCheckBox;
class QProgressBar;

namespace plumbline {

class DialectBar;
class MessageBar;
class SheetTab;
class TableFrame;

/// The preview of an import. It deletes itself when it is over.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// Reads the sources and shows itself, unless they are a routine addition: that is imported at once.
    ImportDialog(Workspace& workspace, std::vector<Source> sources, QWidget* parent);
    ~ImportDialog() override;

    const ImportSession& session() const { return m_session; }
    /// Does nothing until the import is ready.
    void accept() override;

private:
    struct Listed {
        QWidget* tab = nullptr;
        TableFrame* table = nullptr;
    };

    Listed addListTab(QCheckBox* option);
    QLayout* makeFoot();
    void refresh();
    void showObstacle(const ImportSession::Obstacle& obstacle);
    void showReport(const ImportReport& report);

    Workspace& m_workspace;
    ImportSession m_session;
    DialectBar* m_dialect;
    MessageBar* m_messages;
    QTabWidget* m_tabs;
    SheetTab* m_sheet;
    Listed m_omissions;
    Listed m_conflicts;
    Listed m_comments;
    EnumBox<DamType>* m_damType;
    QLabel* m_summary;
    QProgressBar* m_progress;
    QPushButton* m_import;
};

} // namespace plumbline
