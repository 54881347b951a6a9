#include "widgets/pages/compare/run_list.h"

#include "core/project/study_edits.h"
#include "core/study/comparison.h"
#include "core/tables/run_tables.h"
#include "widgets/common/controls.h"

#include <QtWidgets>

namespace plumbline {
namespace {

std::string runIdOf(const QTreeWidgetItem* item) {
    return item ? item->data(0, Qt::UserRole).toString().toStdString() : std::string();
}

} // namespace

RunList::RunList(Workspace& workspace)
    : m_workspace(workspace), m_tree(new QTreeWidget), m_name(new QLineEdit), m_note(new QLineEdit) {
    m_tree->setObjectName("runs");
    m_tree->setHeaderHidden(true);
    m_tree->setRootIsDecorated(false);
    m_tree->setItemsExpandable(false);
    m_tree->setIndentation(10);
    m_name->setObjectName("name");
    m_note->setObjectName("note");
    m_note->setPlaceholderText(tr("Your own remarks"));
    auto* duplicateButton = new QPushButton(tr("Duplicate"));
    duplicateButton->setObjectName("duplicate");
    duplicateButton->setToolTip(
        tr("Put this run's recipe, points and periods in the editor on the Models page."));
    auto* deleteButton = new QPushButton(tr("Delete"));
    deleteButton->setObjectName("delete");
    deleteButton->setToolTip(tr("Delete this run. Undo brings it back."));

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(duplicateButton);
    buttons->addWidget(deleteButton);
    auto* form = new QFormLayout;
    form->addRow(tr("Name"), m_name);
    form->addRow(tr("Note"), m_note);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_tree, 1);
    column->addLayout(form);
    column->addLayout(buttons);

    connect(m_tree, &QTreeWidget::itemChanged, this, &RunList::readTicks);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (const std::string id = runIdOf(item); !id.empty()) {
            m_workspace.selection().setCurrentRun(id);
        }
    });
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        if (m_name->text().trimmed().isEmpty()) {
            m_name->setModified(false);
            refresh();
        }
        commit(*m_name, &StoredRun::name, tr("Rename a run"));
    });
    connect(m_note, &QLineEdit::editingFinished, this,
            [this] { commit(*m_note, &StoredRun::note, tr("Annotate a run")); });
    connect(duplicateButton, &QPushButton::clicked, this, &RunList::duplicate);
    connect(deleteButton, &QPushButton::clicked, this, &RunList::deleteCurrent);
    connect(new QShortcut(QKeySequence::Delete, m_tree, nullptr, nullptr, Qt::WidgetShortcut),
            &QShortcut::activated, this, &RunList::deleteCurrent);
    connect(&workspace.document(), &Document::replaced, this, [this] { m_seen.clear(); });
}

void RunList::refresh() {
    tickNewRuns();
    fillTree();
    const StoredRun* current = m_workspace.currentRun();
    if (current == nullptr) {
        return;
    }
    // A run that finishes meanwhile must not wipe what the user is typing.
    for (const auto& [field, text] : {std::pair{m_name, &current->name}, {m_note, &current->note}}) {
        if (!field->isModified() || m_edited != current->id) {
            field->setText(QString::fromStdString(*text));
            field->setCursorPosition(0);
        }
    }
    m_edited = current->id;
}

void RunList::tickNewRuns() {
    std::vector<std::string> ticked = m_workspace.selection().tickedRuns();
    for (const StoredRun& stored : m_workspace.project().runs) {
        if (m_seen.insert(stored.id).second && !std::ranges::contains(ticked, stored.id)) {
            ticked.push_back(stored.id);
        }
    }
    std::erase_if(m_seen, [this](const std::string& id) {
        return !std::ranges::contains(m_workspace.project().runs, id, &StoredRun::id);
    });
    m_workspace.selection().setTickedRuns(ticked);
}

void RunList::fillTree() {
    const QSignalBlocker blocker(m_tree);
    const Selection& selection = m_workspace.selection();
    const int scrolled = m_tree->verticalScrollBar()->value();
    m_tree->clear();
    std::map<Contest, QTreeWidgetItem*> groups;
    for (const StoredRun& stored : byContest(m_workspace.project().runs)) {
        const Contest contest = contestOf(*stored.run);
        QTreeWidgetItem*& group = groups[contest];
        if (group == nullptr) {
            group = new QTreeWidgetItem(m_tree, {translated(contest.label())});
            group->setFlags(Qt::ItemIsEnabled | Qt::ItemIsUserCheckable | Qt::ItemIsAutoTristate);
            group->setToolTip(0, group->text(0));
            group->setCheckState(0, Qt::Unchecked);
            group->setExpanded(true);
        }
        auto* item = new QTreeWidgetItem(group, {QString::fromStdString(stored.id + ' ' + stored.name)});
        item->setData(0, Qt::UserRole, QString::fromStdString(stored.id));
        item->setCheckState(0, std::ranges::contains(selection.tickedRuns(), stored.id) ? Qt::Checked
                                                                                        : Qt::Unchecked);
        const QStringList tip{item->text(0), translated(describeTargets(stored.run->request.targets)),
                              QString::fromStdString(stored.note)};
        item->setToolTip(0, plainToolTip(tip.join('\n').trimmed()));
        if (stored.run->resultOf(selection.point()) == nullptr) {
            item->setForeground(0, palette().brush(QPalette::Disabled, QPalette::Text));
        }
        if (stored.id == selection.currentRun()) {
            m_tree->setCurrentItem(item);
        }
    }
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(scrolled);
}

void RunList::readTicks() {
    std::vector<std::string> ticked;
    for (QTreeWidgetItemIterator item(m_tree,
                                      QTreeWidgetItemIterator::Checked | QTreeWidgetItemIterator::NoChildren);
         *item != nullptr; ++item) {
        ticked.push_back(runIdOf(*item));
    }
    m_workspace.selection().setTickedRuns(ticked);
}

void RunList::commit(QLineEdit& field, std::string StoredRun::* member, const QString& label) {
    if (!field.isModified()) {
        return;
    }
    field.setModified(false);
    m_workspace.edit(label, [&](Project& project) {
        StoredRun described = project.run(m_edited);
        described.*member = field.text().toStdString();
        describeRun(project, described.id, described.name, described.note);
    });
}

void RunList::duplicate() {
    if (const StoredRun* current = m_workspace.currentRun()) {
        m_workspace.selection().setDraft(requestOnSamePeriods(*current->run));
        emit m_workspace.pageRequested("models");
    }
}

void RunList::deleteCurrent() {
    if (const StoredRun* current = m_workspace.currentRun()) {
        const std::string id = current->id;
        m_workspace.edit(tr("Delete %1").arg(QString::fromStdString(id)),
                         [&](Project& project) { project.deleteRun(id); });
    }
}

} // namespace plumbline
