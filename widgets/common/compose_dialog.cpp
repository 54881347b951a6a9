#include "widgets/common/compose_dialog.h"

#include "core/figures/kept_figures.h"
#include "widgets/common/controls.h"
#include "widgets/common/export_dialog.h"
#include "widgets/common/message_bar.h"

#include <QtWidgets>

namespace plumbline {
namespace {

std::string figureNameOf(const QListWidgetItem& item) {
    return item.data(Qt::UserRole).toString().toStdString();
}

} // namespace

ComposeDialog::ComposeDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent),
      m_workspace(workspace),
      m_offered(new QListWidget),
      m_parts(new QListWidget),
      m_columns(new QSpinBox),
      m_messages(new MessageBar) {
    setWindowTitle(tr("Kept and composed figures"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_offered->setObjectName("offered");
    m_parts->setObjectName("parts");
    m_parts->setDragDropMode(QAbstractItemView::InternalMove);
    m_columns->setRange(1, 4);
    m_columns->setValue(KeptFigure().columns);
    const auto button = [this](const QString& text, const char* name, const std::function<void()>& action) {
        auto* made = new QPushButton(text);
        made->setObjectName(name);
        made->setAutoDefault(false);
        connect(made, &QPushButton::clicked, this, action);
        return made;
    };
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(primaryButton(tr("Draw…")), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &ComposeDialog::draw);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_offered, &QListWidget::itemDoubleClicked, this, &ComposeDialog::addPart);

    auto* grid = new QGridLayout(this);
    grid->addWidget(noteLabel(tr("Choose a figure to draw, or add several as lettered panels. Kept figures "
                                 "are bold; the others show the selected point and the ticked runs.")),
                    0, 0, 1, 5);
    grid->addWidget(m_offered, 1, 0, 1, 2);
    grid->addWidget(m_parts, 1, 2, 1, 3);
    grid->addWidget(button(tr("Add as a panel"), "add", [this] { addPart(); }), 2, 0);
    grid->addWidget(button(tr("Forget"), "forget", [this] { forgetCurrent(); }), 2, 1);
    grid->addWidget(button(tr("Remove"), "remove", [this] { delete m_parts->currentItem(); }), 2, 2);
    grid->addWidget(new QLabel(tr("Columns")), 2, 3, Qt::AlignRight);
    grid->addWidget(m_columns, 2, 4);
    grid->addWidget(m_messages, 3, 0, 1, 5);
    grid->addWidget(buttons, 4, 0, 1, 5);
    resize(700, 480);
    listFigures();
}

void ComposeDialog::listFigures() {
    m_offered->clear();
    const auto add = [this](const QString& text, const std::string& name, bool isKept) {
        auto* item = new QListWidgetItem(text, m_offered);
        item->setData(Qt::UserRole, QString::fromStdString(name));
        QFont weight = font();
        weight.setBold(isKept);
        item->setFont(weight);
    };
    for (const KeptFigure& kept : m_workspace.project().figures) {
        add(QString::fromStdString(kept.name), kept.name, true);
    }
    for (const FigureKind& kind : figureKinds()) {
        add(translated(kind.label), kind.name, false);
    }
    m_offered->setCurrentRow(0);
}

void ComposeDialog::addPart() {
    m_parts->addItem(m_offered->currentItem()->clone());
}

void ComposeDialog::forgetCurrent() {
    try {
        m_workspace.document().edit(tr("Forget a figure"), [this](Project& project) {
            forgetFigure(project, figureNameOf(*m_offered->currentItem()));
        });
        listFigures();
    } catch (const Error& error) {
        m_messages->say(Severity::Error, error.message());
    }
}

KeptFigure ComposeDialog::chosenFigure() const {
    const Project& project = m_workspace.project();
    KeptFigure figure{.point = m_workspace.selection().point(),
                      .runs = m_workspace.selection().tickedRuns(),
                      .columns = m_columns->value()};
    for (int number = 1; figure.name.empty() || findKept(project, figure.name); ++number) {
        figure.name = tr("Figure %1").arg(number).toStdString();
    }
    if (m_parts->count() > 1) {
        for (int row = 0; row < m_parts->count(); ++row) {
            figure.parts.push_back(figureNameOf(*m_parts->item(row)));
        }
        return figure;
    }
    figure.kind = figureNameOf(m_parts->count() == 1 ? *m_parts->item(0) : *m_offered->currentItem());
    const KeptFigure* kept = findKept(project, figure.kind);
    return kept ? *kept : figure;
}

void ComposeDialog::draw() {
    const KeptFigure kept = chosenFigure();
    m_messages->say(Severity::Note, tr("Drawing…"));
    m_workspace.jobs().submit(
        {.lane = Lane::View,
         .owner = this,
         .failed = [this](const Message& why) { m_messages->say(Severity::Error, why); }},
        [project = m_workspace.snapshot(), kept](const Progress& progress) {
            return drawKept(project, kept, progress);
        },
        [this, kept](Figure figure) {
            m_messages->clear();
            auto* dialog = new ExportDialog(m_workspace, std::move(figure), kept, this);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            connect(dialog, &QDialog::finished, this, &ComposeDialog::listFigures);
            dialog->open();
        });
}

} // namespace plumbline
