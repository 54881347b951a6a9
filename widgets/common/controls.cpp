#include "widgets/common/controls.h"

#include <QtWidgets>

namespace plumbline {

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* noteLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setProperty("role", "note");
    return label;
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setProperty("role", "heading");
    return label;
}

QPushButton* primaryButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setProperty("role", "primary");
    return button;
}

QTabWidget* pageTabs() {
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->tabBar()->setDrawBase(false);
    tabs->tabBar()->setExpanding(false);
    return tabs;
}

void dressTable(QTableView& view) {
    view.setShowGrid(false);
    view.setWordWrap(false);
    view.setAlternatingRowColors(true);
    view.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view.verticalHeader()->hide();
    view.verticalHeader()->setMinimumSectionSize(0);
    view.verticalHeader()->setDefaultSectionSize(view.fontMetrics().height() + 8);
    view.horizontalHeader()->setHighlightSections(false);
    view.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view.horizontalHeader()->setResizeContentsPrecision(50);
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

std::optional<std::filesystem::path> askWhereToSave(QWidget* parent, const QString& title,
                                                    const QString& suggestedName,
                                                    const QStringList& filters) {
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useEndingOf = [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.section("*.", -1).chopped(1));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, useEndingOf);
    useEndingOf(filters.front());
    dialog.selectFile(
        QString(suggestedName).replace(QRegularExpression(R"([\\/:*?"<>|.])"), " ").simplified());
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    rememberFolderOf(dialog.selectedFiles().front());
    return toPath(dialog.selectedFiles().front());
}

QString lastFolder() {
    const QString folder = QSettings().value("folder").toString();
    return QFileInfo(folder).isDir() ? folder : QDir::homePath();
}

void rememberFolderOf(const QString& file) {
    QSettings().setValue("folder", QFileInfo(file).absolutePath());
}

} // namespace plumbline
