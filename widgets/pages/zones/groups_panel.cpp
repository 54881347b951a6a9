#include "widgets/pages/zones/groups_panel.h"

#include "core/figures/zone_figures.h"
#include "core/project/study_edits.h"
#include "core/study/recipe_file.h"
#include "widgets/common/controls.h"

#include <QtWidgets>

namespace plumbline {

void prepareJointRun(Workspace& workspace, std::vector<std::string> points) {
    RunRequest draft = workspace.selection().draft();
    if (!draft.recipe.joint) {
        draft.recipe = builtInRecipe("mimo-pso-lssvm");
    }
    draft.targets = std::move(points);
    workspace.selection().setDraft(std::move(draft));
    emit workspace.pageRequested("models");
}

GroupsPanel::GroupsPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_threshold(new QDoubleSpinBox),
      m_groups(new QListWidget),
      m_members(new QListWidget),
      m_remove(new QPushButton(tr("Delete"))),
      m_model(new QPushButton(tr("Model this group jointly"))) {
    auto* propose = new QPushButton(tr("Propose"));
    auto* add = new QPushButton(tr("New"));
    propose->setObjectName("proposeGroups");
    m_groups->setObjectName("groups");
    m_members->setObjectName("groupMembers");
    m_model->setObjectName("modelGroup");
    propose->setToolTip(tr("Replace these points' groups by ones in which every pair's MIC exceeds this."));
    m_groups->setToolTip(tr("Double-click a group to rename it."));
    m_threshold->setPrefix(tr("MIC > "));
    m_threshold->setRange(0, 1);
    m_threshold->setSingleStep(0.01);
    m_threshold->setValue(standardGroupThreshold);
    setFixedWidth(fontMetrics().averageCharWidth() * 32);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(headingLabel(tr("Groups")), 0, 0, 1, 2);
    grid->addWidget(m_threshold, 1, 0);
    grid->addWidget(propose, 1, 1);
    grid->addWidget(m_groups, 2, 0, 1, 2);
    grid->addWidget(add, 3, 0);
    grid->addWidget(m_remove, 3, 1);
    grid->addWidget(headingLabel(tr("Points of the group")), 4, 0, 1, 2);
    grid->addWidget(m_members, 5, 0, 1, 2);
    grid->addWidget(m_model, 6, 0, 1, 2);
    grid->setRowStretch(2, 1);
    grid->setRowStretch(5, 2);

    connect(propose, &QPushButton::clicked, this, &GroupsPanel::propose);
    connect(add, &QPushButton::clicked, this, &GroupsPanel::addGroup);
    connect(m_groups, &QListWidget::currentRowChanged, this, &GroupsPanel::showMembers);
    connect(m_groups, &QListWidget::itemChanged, this, &GroupsPanel::renameGroup);
    connect(m_members, &QListWidget::itemChanged, this, &GroupsPanel::changeMember);
    connect(m_model, &QPushButton::clicked, this,
            [this] { prepareJointRun(m_workspace, currentGroup()->points); });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        m_workspace.edit(tr("Delete a group"),
                         [this](Project& project) { deleteGroup(project, currentGroup()->name); });
    });
}

void GroupsPanel::refresh() {
    const QSignalBlocker quiet(m_groups);
    const int row = m_groups->currentRow();
    m_groups->clear();
    for (const PointGroup& group : m_workspace.project().groups) {
        auto* item = new QListWidgetItem(QString::fromStdString(group.name), m_groups);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
    }
    m_groups->setCurrentRow(std::min(std::max(row, 0), m_groups->count() - 1));
    showMembers();
}

const PointGroup* GroupsPanel::currentGroup() const {
    const std::vector<PointGroup>& groups = m_workspace.project().groups;
    const int row = m_groups->currentRow();
    return row >= 0 && row < std::ssize(groups) ? &groups[row] : nullptr;
}

void GroupsPanel::showMembers() {
    const QSignalBlocker quiet(m_members);
    const PointGroup* group = currentGroup();
    m_remove->setEnabled(group != nullptr);
    m_model->setEnabled(group != nullptr && !group->points.empty());
    m_members->clear();
    if (group == nullptr) {
        return;
    }
    const auto isMember = [&](const std::string& point) {
        return std::ranges::contains(group->points, point);
    };
    std::vector<std::string> points = m_workspace.record().pointNames();
    std::ranges::stable_partition(points, isMember);
    for (const std::string& point : points) {
        (new QListWidgetItem(QString::fromStdString(point), m_members))
            ->setCheckState(isMember(point) ? Qt::Checked : Qt::Unchecked);
    }
}

void GroupsPanel::propose() {
    const FigureSubject subject{m_workspace.snapshot(), m_workspace.selection().point()};
    const CorrelationRequest request = correlationRequest(subject, Likeness::Mic);
    const double threshold = m_threshold->value();
    m_workspace.jobs().submit(
        {.title = Message::tr("Proposing groups"), .owner = this},
        [subject, request, threshold, cache = m_workspace.cache()](const Progress& progress) {
            return proposeGroups(correlate(subject.record(), request, *cache, progress), threshold);
        },
        [this, request, threshold](const std::vector<PointGroup>& groups) {
            if (groups.empty()) {
                emit m_workspace.notify(
                    Severity::Note,
                    Message::tr(
                        "No two points have a MIC above %1. Lower the threshold, or make a group by hand.")
                        .arg(threshold));
                return;
            }
            m_workspace.edit(tr("Propose groups"),
                             [&](Project& project) { storeGroups(project, request.points, groups); });
        });
}

void GroupsPanel::addGroup() {
    m_workspace.edit(tr("Add a group"), [this](Project& project) {
        plumbline::addGroup(project, m_workspace.selection().point());
    });
    refresh();
    m_groups->setCurrentRow(m_groups->count() - 1);
}

void GroupsPanel::renameGroup(QListWidgetItem* item) {
    const int row = m_groups->row(item);
    const std::string name = item->text().trimmed().toStdString();
    const bool renamed = m_workspace.edit(tr("Rename a group"), [&](Project& project) {
        plumbline::renameGroup(project, project.groups[row].name, name);
    });
    if (!renamed) {
        const QSignalBlocker quiet(m_groups);
        item->setText(QString::fromStdString(m_workspace.project().groups[row].name));
    }
}

void GroupsPanel::changeMember(QListWidgetItem* item) {
    m_workspace.edit(tr("Change a group"), [&](Project& project) {
        setMembership(project, currentGroup()->name, item->text().toStdString(),
                      item->checkState() == Qt::Checked);
    });
}

} // namespace plumbline
