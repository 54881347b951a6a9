#include "widgets/importing/import_commands.h"

#include "core/import/point_list.h"
#include "widgets/importing/import_dialog.h"

#include <QtWidgets>

namespace plumbline {
namespace {

QString tableFilter() {
    return ImportDialog::tr("Tables (*.csv *.tsv *.txt *.dat *.xlsx *.xlsm *.xls);;All files (*)");
}

} // namespace

void importFiles(Workspace& workspace, QWidget* window, QStringList files) {
    if (files.empty()) {
        files = QFileDialog::getOpenFileNames(window, ImportDialog::tr("Import readings"), lastFolder(),
                                              tableFilter());
    }
    std::vector<Source> sources;
    for (const QString& file : files) {
        sources.push_back({toPath(file)});
    }
    if (!sources.empty()) {
        rememberFolderOf(files.front());
        new ImportDialog(workspace, std::move(sources), window);
    }
}

void importClipboard(Workspace& workspace, QWidget* window) {
    const QString text = QGuiApplication::clipboard()->text();
    if (text.trimmed().isEmpty()) {
        emit workspace.notify(Severity::Note, Message::tr("The clipboard holds no text. Copy the cells in "
                                                          "the spreadsheet, with their headings and dates."));
        return;
    }
    new ImportDialog(workspace, {{toPath(ImportDialog::tr("Pasted cells")), text.toStdString()}}, window);
}

void importPointList(Workspace& workspace, QWidget* window) {
    const QString file = QFileDialog::getOpenFileName(window, ImportDialog::tr("Import a list of points"),
                                                      lastFolder(), tableFilter());
    if (file.isEmpty()) {
        return;
    }
    workspace.jobs().submit(
        {.title = Message::tr("Reading the list of points"), .lane = Lane::File},
        [path = toPath(file), encoding = workspace.project().imports.dialect.encoding](
            const Progress& progress) { return readPointList(path, {.encoding = encoding}, progress); },
        [&workspace](const std::vector<Point>& list) {
            std::optional<Message> warning;
            workspace.edit(ImportDialog::tr("Import a list of points"),
                           [&](Project& project) { warning = applyPointList(list, project); });
            if (warning) {
                emit workspace.notify(Severity::Warning, *warning);
            }
        });
}

} // namespace plumbline
